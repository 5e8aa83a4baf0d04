// The two places where a runner can live.

import type { Line, Report } from "./protocol";
import { Runner } from "./runner";
import SolverWorker from "./worker?worker&inline";

/** Throws where there are no workers. A page's policy refuses one later, which comes as a crash. */
export function inWorker(report: (report: Report) => void): Line {
  const worker = new SolverWorker({ name: "impartial" });
  worker.onmessage = ({ data }: MessageEvent<Report>) => report(data);
  worker.onerror = (event) => {
    event.preventDefault();
    report({ kind: "crashed", cause: event.message });
  };
  return { send: (order) => worker.postMessage(order), close: () => worker.terminate() };
}

/** Reports wait for the runner to finish its step, as they would from a worker. */
export function onThisThread(report: (report: Report) => void): Line {
  return new Runner((message) => queueMicrotask(() => report(message)));
}
