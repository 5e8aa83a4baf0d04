import { phrase } from "../base/words";
import type { Phrase, View } from "../solver";

/** How the game is won, in a sentence. */
export function goal({ misere, loopy, components }: View): Phrase {
  const isSum = components.length > 1;
  const sum = isSum ? phrase("Move in any one game. ", "每步任选一个游戏走。") : phrase("", "");
  const end = loopy
    ? phrase(", and endless play is a draw.", "，永远走不完则为平局。")
    : phrase(".", "。");
  const [first, ...others] = components.filter(({ outright }) => outright);
  if (first) {
    const own = others.every(({ goal }) => goal?.en === first.goal?.en) && first.goal;
    if (own && !isSum) return phrase(`${own.en}.`, `${own.zh}。`);
    const { en, zh } = own || phrase("Some moves end the game", "有的走法会立即分出胜负");
    return phrase(
      `${sum.en}${en} at once; otherwise whoever cannot move loses${end.en}`,
      `${sum.zh}${zh}，否则无法再走的人输${end.zh}`,
    );
  }
  return misere
    ? phrase(`${sum.en}Misère: whoever moves last loses.`, `${sum.zh}反常规则：走最后一步的人输。`)
    : phrase(`${sum.en}Whoever cannot move loses${end.en}`, `${sum.zh}无法再走的人输${end.zh}`);
}
