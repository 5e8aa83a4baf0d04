// <impartial-frames>: a proof on the board, one step at a time, forwards and back.

import { css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import "../boards/scene";
import { define, Panel } from "../element/panel";
import type { Frame } from "../solver";
import { base } from "../styles";
import { icon } from "../styles/icons";
import { phrase } from "../words";

export class FramesElement extends Panel {
  static override styles = [
    base,
    css`
      :host { display: block; }
      impartial-scene { --piece: 28px; padding: var(--space-2); border-radius: 10px; background: var(--felt); }
      .row { flex-wrap: nowrap; }
      input { flex: 1; min-width: 0; }
      .muted { white-space: nowrap; }
    `,
  ];

  @property({ attribute: false }) frames: Frame[] = [];
  @state() private index = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("frames")) this.index = 0;
  }

  protected override render(): unknown {
    const frame = this.frames[this.index];
    if (!frame) return nothing;
    // The buttons come first, so that they stay put while pictures and captions change in size.
    return html`<div class="stack">
      ${this.frames.length > 1 ? this.renderSteps() : nothing}
      <impartial-scene lang=${this.language} .scene=${frame.scene} .turn=${this.index}></impartial-scene>
      <p aria-live="polite">${this.say(frame.caption)}</p>
    </div>`;
  }

  private renderSteps(): unknown {
    const { index, say } = this;
    const last = this.frames.length - 1;
    const go = (to: number) => {
      this.index = Math.min(Math.max(to, 0), last);
    };
    return html`<div class="row">
      <button aria-label=${say(phrase("Previous step", "上一步"))} aria-disabled=${index === 0} @click=${() => go(index - 1)}>${icon("back")}</button>
      <input
        type="range"
        aria-label=${say(phrase("Step", "步骤"))}
        max=${last}
        .value=${`${index}`}
        @input=${(event: Event) => go((event.target as HTMLInputElement).valueAsNumber)}
      />
      <span class="muted">${index + 1} / ${last + 1}</span>
      <button class="primary" aria-label=${say(phrase("Next step", "下一步"))} aria-disabled=${index === last} @click=${() => go(index + 1)}>${icon("forward")}</button>
    </div>`;
  }
}

define("impartial-frames", FramesElement);
