// The embed: everything that a course page needs, and nothing of the playground.

import { define } from "../base/panel";
import { ImpartialExercise } from "./exercise";
import { ImpartialGame } from "./game";
import { ImpartialRule } from "./rule";
import { ImpartialTable } from "./table";

// The playground and the course both use these, and this is the only script that they share.
export { copyText } from "../base/clipboard";
export { Store } from "../base/store";

define("impartial-game", ImpartialGame);
define("impartial-exercise", ImpartialExercise);
define("impartial-table", ImpartialTable);
define("impartial-rule", ImpartialRule);

declare global {
  interface HTMLElementTagNameMap {
    "impartial-game": ImpartialGame;
    "impartial-exercise": ImpartialExercise;
    "impartial-table": ImpartialTable;
    "impartial-rule": ImpartialRule;
  }
}
