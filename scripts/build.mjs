// npm run build [-- --quick]

import { parseArgs } from "node:util";
import { main } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

await main(async () => {
  const { values } = parseArgs({ options: { quick: { type: "boolean" } } });
  await buildSite(values.quick);
});
