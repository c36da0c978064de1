import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let the built page work from any sub-path.
  base: "./",
  publicDir: false,
  build: { outDir: "dist/page", target: "es2023", chunkSizeWarningLimit: 800, license: { fileName: "licences.md" } },
  worker: { format: "es" },
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, maxWorkers: "100%" },
});
