import { css, nothing } from "lit";
import type { Graph } from "../solver";
import type { BoardContext } from "./context";

export const graphStyles = css``;

export function renderGraph(_graph: Graph, _board: BoardContext): unknown {
  return nothing;
}
