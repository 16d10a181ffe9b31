import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const project = (name: string, include: string, seconds: number, exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include: [include], exclude, testTimeout: seconds * 1000, hookTimeout: 600_000 },
});

export default defineConfig({
  resolve: {
    alias: { "kernel-benchmarks": fileURLToPath(new URL("src/index.ts", import.meta.url)) },
  },
  test: {
    globalSetup: "tests/support/global-setup.ts",
    maxWorkers: 2,
    projects: [
      project("main", "tests/**/*.test.ts", 120, [
        "tests/{drills,workflows,containers,samples,model}/**",
        "**/node_modules/**",
      ]),
      project("drills", "tests/drills/**/*.test.ts", 480),
      project("workflows", "tests/workflows/**/*.test.ts", 600),
      project("containers", "tests/containers/**/*.test.ts", 1200),
      project("samples", "tests/samples/**/*.test.ts", 120),
      project("model", "tests/model/**/*.test.ts", 7200),
    ],
  },
});
