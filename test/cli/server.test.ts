import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../src/cli/server.ts";
import { inFolderWith } from "./command.ts";

const HTML = "<html><head><title>Page</title></head><body></body></html>";
const SCENE = '{"format":"pathfront-scene"}';

inFolderWith({ "page/index.html": HTML, "page/assets/main.js": "run()", "beside.txt": "private" });

async function serving(scene, port) {
  const server = await startServer("page", scene && Buffer.from(scene), port);
  onTestFinished(() => server.close());
  return server.address();
}

async function ask({ port }, path, options = {}) {
  const [response] = await once(request({ host: "127.0.0.1", port, path, agent: false, ...options }).end(), "response");
  return { status: response.statusCode, type: response.headers["content-type"], body: await text(response) };
}

test("without a file, the page is served as it is, on loopback", async () => {
  const server = await serving(null, 0);
  expect(server.address).toBe("127.0.0.1");
  expect((await ask(server, "/")).body).toBe(HTML);
  expect(await ask(server, "/assets/main.js")).toEqual({ status: 200, type: "text/javascript", body: "run()" });
  expect((await ask(server, "/given-scene.json")).status).toBe(404);
});

test("with a file, the page's head names the scene", async () => {
  const server = await serving(SCENE, 0);
  for (const path of ["/", "/index.html", "/?lesson=1"]) {
    expect((await ask(server, path)).body).toContain('<meta name="pathfront-scene" content="given-scene.json"></head>');
  }
  expect((await ask(server, "/given-scene.json")).body).toBe(SCENE);
});

test("nothing else is served", async () => {
  const server = await serving(SCENE, 0);
  for (const path of ["/beside.txt", "/../beside.txt", "/%2e%2e/beside.txt", "/assets/", "/%", "//"]) {
    expect((await ask(server, path)).status, path).toBe(404);
  }
  expect((await ask(server, "/", { method: "POST" })).status).toBe(405);
});

test("only this machine's own names are answered", async () => {
  const server = await serving(SCENE, 0);
  const statusFor = async (host) => (await ask(server, "/given-scene.json", { headers: { host } })).status;
  expect(await statusFor(`localhost:${server.port}`)).toBe(200);
  expect(await statusFor(`localhost.example:${server.port}`)).toBe(403);
});

test("a busy port is refused if it was asked for, and otherwise passed over", async () => {
  const first = await serving(null);
  await expect(startServer("page", null, first.port)).rejects.toThrow(`Port ${first.port} is in use`);
  const second = await serving(null);
  expect(second.port).not.toBe(first.port);
  expect((await ask(second, "/")).body).toBe(HTML);
});

test("a page that was never built is explained", async () => {
  await expect(startServer("absent", null, 0)).rejects.toThrow("npm run build");
});
