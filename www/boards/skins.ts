// Every drawing of a piece, gathered from the files in skins/.

import type { CSSResult, SVGTemplateResult } from "lit";
import type { Piece } from "../solver";

/** Draws a piece in a box of 40 by 40, which it may overflow. Its element has the class `skin-NAME`. */
export type Skin = (piece: Piece) => SVGTemplateResult;

interface SkinFile {
  skins: Record<string, Skin>;
  styles: CSSResult;
}

const files = Object.values(import.meta.glob<SkinFile>("./skins/*.ts", { eager: true }));

export const skins = new Map(files.flatMap((file) => Object.entries(file.skins)));
export const skinStyles = files.map((file) => file.styles);
