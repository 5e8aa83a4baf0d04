// Gold heads and silver tails. A head's value, when it is shown, stands in place of its portrait.

import { css, nothing, svg } from "lit";
import type { Skin } from "../skins";

const disc = svg`
  <circle class="rim" cx="20" cy="21.5" r="17"/>
  <circle class="body" cx="20" cy="19.5" r="17"/>
  <circle class="ring" cx="20" cy="19.5" r="13.8"/>`;

const portrait = svg`<path class="emblem" d="M20 10.5a4.8 4.8 0 1 1 0 9.6 4.8 4.8 0 0 1 0-9.6zM11.8 27c1.2-3.8 4.4-5.5 8.2-5.5s7 1.7 8.2 5.500a11.2 11.2 0 0 1-16.4 0z"/>`;

export const skins: Record<string, Skin> = {
  heads: ({ text }) => svg`${disc}${text === null ? portrait : nothing}`,
  tails: () => svg`${disc}<path class="emblem" d="M17 16.5h6v6h-6z"/>`,
};

export const styles = css`
  .skin-heads {
    --face: #f4c752;
    --relief: #96670a;
  }
  .skin-tails {
    --face: light-dark(#dde1e4, #7f8a92);
    --relief: light-dark(#929ba3, #4d565d);
  }
  .skin-heads,
  .skin-tails {
    & .body {
      fill: var(--face);
      stroke: var(--relief);
    }
    & :is(.rim, .emblem) {
      fill: var(--relief);
    }
    & .ring {
      fill: none;
      stroke: var(--relief);
      stroke-opacity: 0.5;
      stroke-dasharray: 1 1.7;
    }
    &.piece text {
      fill: #3a2800;
    }
    & svg {
      transition: scale 0.12s;
    }
    &.previewed svg {
      opacity: 1;
      scale: 0.72 1;
    }
    &.recent svg {
      animation: flip 0.5s ease-out;
    }
  }
  .strip > :is(.skin-heads, .skin-tails) {
    width: calc(var(--cell) * 1.15);
  }
  @keyframes flip {
    from {
      scale: -1 1;
      filter: grayscale(0.6);
    }
    50% {
      translate: 0 -7px;
    }
  }
`;
