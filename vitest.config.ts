import { defineConfig } from "vitest/config";
import { solverPlugin } from "./scripts/lib/solver-plugin.mjs";

export default defineConfig({
  plugins: [solverPlugin()],
  test: { include: ["www/**/*.test.ts", "tests/**/*.test.ts"], testTimeout: 60_000 },
});
