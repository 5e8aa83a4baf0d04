// What k-times subtraction, the parity game and the staircase add to the common stone.

import { css } from "lit";
import type { Skin } from "../skins";

export const skins: Record<string, Skin> = {};

export const styles = css`
  .rows .crowded .stones {
    max-width: calc(max(24px, var(--cell) * 0.55) * 20 + 5px);
  }
  .crowded .piece {
    width: max(24px, var(--cell) * 0.55);
  }
  .skin-stone.paired {
    margin-right: calc(var(--cell) * 0.4);
  }
  .heaps.stairs .stones {
    align-content: flex-start;
  }
  .skin-stone.carried svg {
    animation-name: carry-down;
  }
  @keyframes carry-down {
    from {
      translate: calc(var(--cell) * 1.9) -24px;
    }
    50% {
      translate: calc(var(--cell) * 0.7) -28px;
    }
  }
`;
