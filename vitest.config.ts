import { defineConfig } from "vitest/config";

/** The tests that need the Worker, a browser, an installed package or a child process, and those on large maps. */
const SLOW = [
  "test/{functions,widget,site,package}/**/*.test.ts",
  "test/cli/process/*.test.ts",
  "test/docs/{commands,game,guides,puzzle-book}.test.ts",
  "test/shared/maze/solving/scenarios.test.ts",
];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 10_000 } },
    tags: [{ name: "large", description: "Large, exhaustive or statistical cases. `npm run test:quick` skips them." }],
    projects: [
      // These files share their modules, to load them once. So a test must undo any change to global state.
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: SLOW, isolate: false } },
      { extends: true, test: { name: "slow", include: SLOW, globalSetup: "test/support/bundle-worker.ts" } },
    ],
  },
});
