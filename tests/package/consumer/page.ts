// A page that a bundler builds from the installed package.

import { analyze } from "impartial";
import "impartial/element";

const game = document.createElement("impartial-game");
game.position = "nim(1, 2)";
document.body.append(game);
document.addEventListener("impartial-end", ({ detail }) => {
  document.title = `${detail.winner} won`;
});

const { winningMoves } = await analyze(game.position);
await game.play(winningMoves[0].to);
