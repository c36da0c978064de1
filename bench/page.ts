import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { launchOptions } from "../test/browser/chromium.ts";
import { atMost, printTable } from "./measure.ts";
import type { Probe } from "./page/probe.ts";

declare const probe: Probe;

const FRAME_MS = 16.7;
const FRAMES = 60;

const outDir = mkdtempSync(join(tmpdir(), "pathfront-bench-"));
const config = { root: "bench/page", configFile: "vite.config.ts", logLevel: "error", build: { outDir } } as const;
await build(config);
// An isolated page has a clock fine enough for a frame's script.
const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0, headers } });
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(server.resolvedUrls?.local[0] ?? "");
  const playing = async (kind: "board" | "graph" | "city", size: number): ReturnType<Probe["playback"]> => {
    await page.evaluate(([map, count]) => probe[map](count), [kind, size] as const);
    return page.evaluate((frames) => probe.playback(frames), FRAMES);
  };

  const small = await playing("board", 40);
  const idle = await page.evaluate(() => probe.idle(2000));
  await page.evaluate(() => probe.board(256));
  const edit = await page.evaluate(() => probe.edit(40));
  const unseen = await page.evaluate(() => probe.editUnseen(40));
  const large = await playing("board", 2048);
  const graph = await playing("graph", 2000);
  const city = await playing("city", 20_000);
  const stall = await page.evaluate(() => probe.openCity(250_000));
  const crowd = await page.evaluate((frames) => probe.crowd(frames), FRAMES);

  const crowdRatio = crowd.ms / crowd.driftMs;
  const ratio = large.ms / small.ms;
  printTable("The page", [
    { work: "A frame of playback, 40 × 40 (ms)", measured: small.ms, target: "" },
    { work: "A frame of playback, 2048 × 2048 (ms)", measured: large.ms },
    { work: "The second over the first", measured: ratio, target: atMost(ratio, 1.5) },
    { work: "A frame of playback, graph of 2,000 nodes (ms)", measured: graph.ms },
    { work: "A frame of playback, city of 20,000 nodes (ms)", measured: city.ms },
    { work: `Uploads in ${FRAMES} frames on that city`, measured: city.uploads, target: atMost(city.uploads, 0) },
    { work: "From an edit to its result, 256 × 256 (ms)", measured: edit, target: atMost(edit, FRAME_MS) },
    { work: "The same with nothing drawn meanwhile (ms)", measured: unseen, target: atMost(unseen, FRAME_MS) },
    { work: "Script of a frame of 10,000 units on 256 × 256 (ms)", measured: crowd.ms },
    { work: "Script of a frame of 10,000 particles that only drift (ms)", measured: crowd.driftMs },
    { work: "The first over the second", measured: crowdRatio, target: atMost(crowdRatio, 2) },
    { work: "Longest script in opening the city of 250,000 nodes (ms)", measured: stall, target: atMost(stall, 200) },
    { work: "Draws in two idle seconds", measured: idle.draws, target: atMost(idle.draws, 0) },
    { work: "Frames asked for in two idle seconds", measured: idle.frames, target: atMost(idle.frames, 0) },
  ]);
} finally {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
}
