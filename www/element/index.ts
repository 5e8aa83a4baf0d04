// The embed: everything that a course page needs, and nothing of the playground.

import { ImpartialGame } from "./game";
import { define } from "./panel";

define("impartial-game", ImpartialGame);

declare global {
  interface HTMLElementTagNameMap {
    "impartial-game": ImpartialGame;
  }
}
