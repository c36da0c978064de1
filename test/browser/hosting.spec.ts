import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import send from "send";
import { test } from "./driver.ts";

const FOLDER = "/courses/graphs/";

test("the built page works in a frame from a sub-path, asks nothing of other hosts, and is light", async ({
  app,
  page,
}) => {
  const scripts = [];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(FOLDER)) {
      response.setHeader("Content-Type", "text/html");
      return response.end(`<iframe src="${FOLDER}" width="1200" height="700"></iframe>`);
    }
    // A script counts each time that it is sent, be it to the page or to a worker.
    response.on(
      "finish",
      () => response.statusCode === 200 && request.url.endsWith(".js") && scripts.push(request.url),
    );
    send(request, request.url.slice(FOLDER.length - 1), { root: "dist/page" }).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));

  await page.goto(origin);
  const frame = page.frameLocator("iframe");
  app.board = frame.getByRole("application", { name: "Board" });
  await expect(app.board.locator("canvas")).toHaveCount(2);
  await app.click(3, 3);
  await app.click(9, 9);
  await page.keyboard.press("Space");
  await expect(frame.getByRole("status")).toContainText("Cost");

  await expect.poll(() => scripts.join(), "the first autosave has fetched its writer").toContain("scene-file");

  let bytes = 0;
  for (const script of [...scripts]) bytes += gzipSync(await (await fetch(origin + script)).arrayBuffer()).length;
  server.close();
  expect([...origins]).toEqual([origin]);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
});
