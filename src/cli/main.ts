#!/usr/bin/env node
import { ExitStatus } from "./flags.ts";
import { run } from "./program.ts";

// The status is set and the process left to end, because `process.exit` would cut off what a pipe has yet to take.
try {
  process.exitCode = await run(process.argv.slice(2), process);
} catch (error) {
  console.error("pathfront: This is a fault in Pathfront, and not in your input. Please report it.\n", error);
  process.exitCode = ExitStatus.fault;
}
