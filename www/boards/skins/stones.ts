// What the staircase and k-times subtraction add to the common stone.

import { css } from "lit";
import type { Skin } from "../skins";

export const skins: Record<string, Skin> = {};

export const styles = css`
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
