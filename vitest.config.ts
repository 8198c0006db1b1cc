import { defineConfig } from "vitest/config";

/** The tests that need the Worker, a browser or an installed package, and those that search large maps. */
const SLOW = [
  "test/{functions,widget,site,package}/**/*.test.ts",
  "test/docs/game.test.ts",
  "test/shared/maze/solving/scenarios.test.ts",
];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 10_000 } },
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: SLOW } },
      { extends: true, test: { name: "slow", include: SLOW, globalSetup: "test/support/bundle-worker.ts" } },
    ],
  },
});
