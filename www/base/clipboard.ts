import { type Phrase, phrase } from "./words";

/** Copies text, and says how that went. A page that is not secure has no clipboard, and calls `select`. */
export async function copyText(text: string, select: () => void): Promise<Phrase> {
  try {
    await navigator.clipboard.writeText(text);
    return phrase("Copied.", "已复制。");
  } catch {
    select();
    return phrase("It is selected: copy it yourself.", "已选中，请手动复制。");
  }
}

export function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<Phrase> {
  return copyText(field.value, () => {
    field.focus();
    field.select();
  });
}
