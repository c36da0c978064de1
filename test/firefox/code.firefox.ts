import { expect } from "vitest";
import { listener, pythonReachingFor } from "../browser/code.ts";
import { test } from "./firefox.ts";

const SLOW = { timeout: 60_000 };

test("one's own code runs in both languages, is stopped in time, and reaches nothing", async ({ visit }) => {
  const tab = await visit();
  const { keyboard } = tab.page;
  const results = () => tab.page.$eval(".code-results", (element) => element.textContent);
  async function run(source) {
    await (await tab.page.waitForSelector(".cm-content")).focus();
    await keyboard.down("Control");
    await keyboard.press("a");
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), source);
    await keyboard.press("v");
    await keyboard.up("Control");
    await tab.press("Run");
  }
  await tab.press("Lessons");
  await tab.press("Your code");
  await tab.press("Run");
  await expect.poll(results, SLOW).toContain("costs 324 where the cheapest costs 159");
  await run("function search() {\n  return search() + 1;\n}");
  await expect.poll(results, SLOW).toMatch(/^Error on line 2: It recursed too deep/);

  await (await tab.find("combobox", "Language")).select("python");
  await tab.press("Run");
  await expect.poll(results, SLOW).toContain("costs 324 where the cheapest costs 159");
  const { address, heard } = await listener();
  await run(`${pythonReachingFor(address)}    while True: pass\n`);
  await expect.poll(results, SLOW).toMatch(/^Stopped on line \d+: It ran past its time limit.*1 of 1.*heapq$/);
  expect(heard).toEqual([]);
  for (const error of tab.errors.splice(0)) expect(error).toMatch(/^Content-Security-Policy: .* blocked/);
}, 180_000);
