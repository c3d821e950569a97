import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: "100%",
    // Most tests start the built program and its hooks, which takes a while on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
