import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    setupFiles: ["fake-indexeddb/auto"],
    testTimeout: 60_000,
    coverage: { include: ["core/**"] },
  },
});
