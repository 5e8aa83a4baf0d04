// The buttons above a listing.

import { copyText } from "../../base/clipboard";
import { langAround } from "../../base/words";
import { changeProgress, onProgress, progress } from "./progress";

async function copy(listing: Element): Promise<void> {
  const source = listing.querySelector(`[data-source=${progress().code}]`);
  const status = listing.querySelector("[role=status]");
  if (!source || !status) return;
  const select = () => getSelection()?.selectAllChildren(source);
  const words = await copyText(`${source.textContent}\n`, select);
  status.textContent = words[langAround(listing)];
}

export function watchListings(): void {
  for (const listing of document.querySelectorAll(".listing")) {
    listing.querySelector("[data-copy]")?.addEventListener("click", () => copy(listing));
    const choices = listing.querySelectorAll<HTMLElement>("[data-code]");
    for (const choice of choices) {
      const code = choice.dataset.code === "py" ? "py" : "cpp";
      choice.addEventListener("click", () => changeProgress({ code }));
    }
    onProgress(({ code }) => {
      listing.querySelector("[role=status]")?.replaceChildren();
      for (const choice of choices) {
        choice.setAttribute("aria-pressed", `${choice.dataset.code === code}`);
      }
      for (const source of listing.querySelectorAll<HTMLElement>("[data-source]")) {
        source.hidden = source.dataset.source !== code;
      }
    });
  }
}
