import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { launch } from "puppeteer-core";
import { test as base, expect } from "vitest";
import { startServer } from "../../src/cli/server.ts";
import { findBrowser } from "../browser/executable.ts";

/** One tab, worked through roles and names, the pointer and the keys. */
class Tab {
  constructor(page, errors) {
    this.page = page;
    /** Those raised so far. A test takes out any that it expects. */
    this.errors = errors;
  }

  find(role, name) {
    return this.page.waitForSelector(`::-p-aria(${name ? `[name="${name}"]` : ""}[role="${role}"])`);
  }

  async press(name) {
    await (await this.find("button", name)).click();
  }

  async status() {
    return (await this.find("status")).evaluate((element) => element.textContent);
  }

  /** Where a point lies in the window, given in shares of the largest square that the map's element holds. */
  async place([across, down]) {
    const { x, y, width, height } = await (await this.find("application", "Board")).boundingBox();
    const side = Math.min(width, height);
    return [Math.round(x + width / 2 + (across - 0.5) * side), Math.round(y + height / 2 + (down - 0.5) * side)];
  }

  async click(point) {
    await this.page.mouse.click(...(await this.place(point)));
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.place(from)));
    await mouse.down();
    await mouse.move(...(await this.place(to)), { steps: 4 });
    await mouse.up();
  }

  /** Waits for the animation to end, and gives the status. */
  async outcome() {
    await expect.poll(() => this.status(), { timeout: 60_000 }).toMatch(/^(Cost|No route)/);
    return this.status();
  }

  async countPixels(isColour) {
    const { data, width, height, channels } = decode(await (await this.find("application", "Board")).screenshot());
    let count = 0;
    for (let at = 0; at < width * height * channels; at += channels) if (isColour(data.subarray(at, at + 3))) count++;
    return count;
  }
}

const perFile = (fixture) => [fixture, { scope: "file" }];

/** `visit(fragment)` opens the built page as a new visitor would. A test fails if the page raises an error. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest learns from the pattern which fixtures are needed.
  downloads: perFile(async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "pathfront-downloads-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  }),

  browser: perFile(async ({ downloads }, use) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
        // Lets a test read the clipboard.
        "dom.events.testing.asyncClipboard": true,
        // The page needs no other host, and the browser is to ask none.
        "network.dns.disabled": true,
      },
    });
    await use(browser);
    await browser.close();
  }),

  visit: async ({ browser }, use) => {
    const server = await startServer("dist/page", null, 0);
    const [visitors, errors] = [[], []];
    await use(async (address = "") => {
      const visitor = await browser.createBrowserContext();
      visitors.push(visitor);
      const page = await visitor.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await page.goto(new URL(address, `http://127.0.0.1:${server.address().port}/`).href);
      await page.waitForSelector("[role=application] canvas");
      return new Tab(page, errors);
    });
    for (const visitor of visitors) await visitor.close();
    server.close();
    expect(errors).toEqual([]);
  },
});
