// npm start [-- --quick --port N]

import { join } from "node:path";
import { parseArgs } from "node:util";
import { serve } from "./lib/server.mjs";
import { main, root, Stop, say } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

const USUAL_PORT = 8080;

await main(async () => {
  const { values } = parseArgs({
    options: { quick: { type: "boolean" }, port: { type: "string" } },
  });
  await buildSite(values.quick);
  const dist = join(root, "dist");
  const { url } = await serve(dist, Number(values.port ?? USUAL_PORT)).catch((error) => {
    if (values.port) throw new Stop(`Cannot listen on port ${values.port}: ${error.message}`);
    return serve(dist);
  });
  say(`The playground is at ${url} (Ctrl+C stops it)`);
});
