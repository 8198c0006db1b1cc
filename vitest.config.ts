import { defineConfig } from "vitest/config";

/** The folders whose tests need the Worker, a browser or an installed package. */
const SLOW = ["test/{functions,widget,site,package}/**/*.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: SLOW } },
      { extends: true, test: { name: "slow", include: SLOW, globalSetup: "test/support/bundle-worker.ts" } },
    ],
  },
});
