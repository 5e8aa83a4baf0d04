// The public face of the elements. element.ts holds the classes to it.

export interface MoveDetail {
  by: "human" | "computer";
  from: string;
  to: string;
}

export interface EndDetail {
  /** `first` or `second` where two people play. */
  winner: "human" | "computer" | "first" | "second";
}

export interface DrawDetail {
  /** The position that came round for the third time. */
  position: string;
}

/** `<impartial-game>`. */
export interface ImpartialGame extends HTMLElement {
  /** Where the game starts. Setting it starts a new game. */
  position: string;
  /** `perfect`, `fallible`, or `none` for two people. */
  opponent: string;
  /** `human` or `computer`. */
  first: string;
  /** `none`, `outcome`, `values` or `moves`. */
  reveal: string;
  /** `play`, `build`, or `still` for the board alone. */
  mode: string;
  /** Whether the reader may switch between Play and Build. */
  editable: boolean;
  /** How well a fallible opponent plays, from 1 to 5. */
  level: string | number | null;
  /** Fixes a fallible opponent's mistakes. */
  seed: string | number | null;
  /** Each component's value starts covered, and a click uncovers it. */
  covered: boolean;
  /** The buttons to show, out of `undo redo hint restart review why`. */
  controls: string | null;
  /** Settles when the board is drawn and takes moves. It is rejected if `position` is bad. */
  readonly ready: Promise<void>;
  /** The position now, in notation. */
  readonly current: string;
  /** Makes the human's move that leads to a position. It is rejected if no legal move does. */
  play(to: string): Promise<void>;
}

export interface ResultDetail {
  task: "outcome" | "value" | "move" | "beat";
  position: string;
  answer: string;
  correct: boolean;
  /** How many answers have been given, with this one. */
  attempts: number;
}

/** `<impartial-exercise>`. */
export interface ImpartialExercise extends HTMLElement {
  /** `outcome`, `value`, `move` or `beat`. */
  task: string;
  /** Without one, a position is generated from `ruleset`, `size` and `seed`. */
  position: string | null;
  ruleset: string;
  /** From 1 to 5. */
  size: string | number | null;
  seed: string | number | null;
}

/** What `<impartial-table>` and `<impartial-rule>` share. */
interface TableElement extends HTMLElement {
  /** The last entry, or the last row and column. Without it, the table is one that is quick to fill. */
  to: string | number | null;
  /** `grid`, `plot`, `map` or `graph`. It follows the reader's choice. */
  view: string | null;
  /** The entries in a row of the grid. Without it, rows line up with the period. */
  columns: string | number | null;
  /** Settles when the view is drawn with its period. It is rejected if there can be no table. */
  readonly ready: Promise<void>;
}

/** `<impartial-table>`. */
export interface ImpartialTable extends TableElement {
  ruleset: string;
  /** Where the game graph starts. Without it, that is the entry `to`, or else a small position. */
  position: string | null;
}

/** `<impartial-rule>`. */
export interface ImpartialRule extends TableElement {
  /** What stands between the brackets of `rule[…]`. It follows what the reader types. */
  text: string;
  /** `rule`, or `coins` for the text of `coins[…]`. */
  kind: string;
  /** The position to play, as it stands between the parentheses. Without it, a small one is picked. */
  start: string;
}

export interface Events {
  "impartial-move": CustomEvent<MoveDetail>;
  "impartial-end": CustomEvent<EndDetail>;
  "impartial-draw": CustomEvent<DrawDetail>;
  "impartial-result": CustomEvent<ResultDetail>;
}

export interface Tags {
  "impartial-game": ImpartialGame;
  "impartial-exercise": ImpartialExercise;
  "impartial-table": ImpartialTable;
  "impartial-rule": ImpartialRule;
}
