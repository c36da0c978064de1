import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { program } from "commander";
import { startVitest } from "vitest/node";

program
  .name("npm run test:data --")
  .argument("<DIR>", "the folder of public maps, with expected.json")
  .option("--all", "run every query of every scenario, and not a seeded sample")
  .action(async (given: string, { all }: { all?: boolean }) => {
    const folder = resolve(process.env.INIT_CWD ?? "", given);
    if (!existsSync(join(folder, "expected.json"))) program.error(`${folder} has no expected.json.`);
    process.env.PATHFRONT_DATA = folder;
    if (all) process.env.PATHFRONT_ALL = "1";
    await startVitest("test", [], {
      config: false,
      run: true,
      fileParallelism: false,
      maxConcurrency: availableParallelism(),
      include: ["test/data/*.data.ts"],
      testTimeout: 1_800_000,
    });
  });

await program.parseAsync();
