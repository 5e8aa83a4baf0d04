import type { Order } from "./protocol";
import { Runner } from "./runner";

const runner = new Runner((report) => postMessage(report));
addEventListener("message", ({ data }: MessageEvent<Order>) => runner.send(data));
postMessage({ kind: "alive" });
