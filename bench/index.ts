import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Argument, program } from "commander";

const SUITES = ["engine", "streets", "timetables", "formats", "page"];

program
  .name("npm run bench --")
  .addArgument(new Argument("[suites...]", "the suites to run").choices(SUITES).default(SUITES, "all"))
  .option("--data <DIR>", "the folder of public maps")
  .action((suites: string[], { data }: { data?: string }) => {
    // A process each, so that no suite warms up or clutters the heap for the next.
    for (const suite of suites) {
      const script = fileURLToPath(new URL(`${suite}.ts`, import.meta.url));
      const args = ["--import", "tsx", script, ...(data ? [data] : [])];
      if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
    }
  })
  .parse();
