// The cells of a Treblecross strip, ruled on paper and crossed in ink.

import { css, svg } from "lit";
import type { Skin } from "../skins";

const square = svg`<rect class="square" width="40" height="40"/>`;
const cross = svg`<path class="cross" d="M11 10.500c6 5 12 12 18 19.5M29.5 10C23 16 17 23 10.5 29.5"/>`;

export const skins: Record<string, Skin> = {
  slot: ({ marks }) =>
    svg`${square}${marks.includes("doomed") ? svg`<path class="hatch" d="M0 10 10 0M0 20 20 0M0 30 30 0M0 40 40 0M10 40 40 10M20 40 40 20M30 40 40 30"/>` : cross}`,
  cross: () => svg`${square}${cross}<path class="strike" d="M-1 20h42"/>`,
};

export const styles = css`
  .skin-slot,
  .skin-cross {
    & .square {
      fill: var(--surface);
      stroke: var(--edge);
      stroke-width: 1.5;
    }
    & .cross {
      fill: none;
      stroke: var(--ink);
      stroke-width: 4;
      stroke-linecap: round;
    }
    &.previewed svg {
      opacity: 1;
    }
  }
  .skin-slot {
    & .cross {
      opacity: 0;
    }
    &.previewed .cross {
      opacity: 0.35;
    }
    & .hatch {
      stroke: var(--loss);
      opacity: 0.45;
    }
    &.accent .square {
      fill: var(--gold-soft);
    }
    &.accent .cross {
      stroke: var(--gold);
      stroke-width: 2.5;
      stroke-dasharray: 1 5;
      opacity: 1;
    }
    &.tinted {
      background: none;
    }
    &.tinted .square {
      fill: var(--accent-soft);
    }
  }
  .skin-cross {
    &.recent svg {
      animation: none;
      filter: none;
    }
    &.recent .cross {
      stroke: var(--gold);
      stroke-dasharray: 28;
      animation: draw-cross 0.4s;
    }
    &.struck .strike {
      stroke: var(--loss);
      stroke-width: 4;
    }
  }
  @keyframes draw-cross {
    from {
      stroke-dashoffset: 28;
    }
  }
`;
