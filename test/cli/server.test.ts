import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import fc from "fast-check";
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
  expect(await ask(server, "/assets/main.js")).toEqual({
    status: 200,
    type: "text/javascript; charset=utf-8",
    body: "run()",
  });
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

test.each([
  ["bytes=1-2", 206, "un"],
  ["bytes=-2", 206, "()"],
  ["bytes=0-0", 206, "r"],
  ["bytes=3-2", 416, ""],
  ["bytes=9-2", 416, ""],
  ["pages=1-2", 200, "run()"],
])("Range: %s gets %i", async (range, status, body) => {
  expect(await ask(await serving(null, 0), "/assets/main.js", { headers: { range } })).toMatchObject({ status, body });
});

test("no odd request stops the server", async () => {
  const server = await serving(SCENE, 0);
  const jumble = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((list) => list.join(""));
  const path = fc.oneof(
    fc.constant("/assets/main.js"),
    jumble("/", "assets", "%00", "%", "%ff", "\\", "?", "*", "é", "x".repeat(300)),
  );
  const header = fc.tuple(
    fc.constantFrom("Range", "If-Range", "If-Match", "If-None-Match", "If-Modified-Since", "Expect", "Upgrade"),
    jumble("bytes=", "-", ",", "0", "2", "9", "1e99", "*", '"', " "),
  );
  const method = fc.constantFrom("GET", "GET", "HEAD", "CONNECT", "OPTIONS", "?");
  const survives = fc.asyncProperty(method, path, fc.array(header, { maxLength: 3 }), async (verb, target, headers) => {
    const head = [
      `${verb} ${target} HTTP/1.1`,
      "Host: localhost",
      "Connection: close",
      ...headers.map((pair) => pair.join(": ")),
    ];
    const socket = connect(server.port, "127.0.0.1");
    socket.write(`${head.join("\r\n")}\r\n\r\n`);
    await text(socket);
    expect((await ask(server, "/assets/main.js")).body).toBe("run()");
  });
  await fc.assert(survives, { seed: 1959, numRuns: 300 });
});

test("the page is served as it now is on disk, whatever has changed or gone", async () => {
  const server = await serving(null, 0);
  for (const path of ["assets/main.js", "index.html"]) {
    for (const content of ["a longer text than it was at first".repeat(9), ""]) {
      writeFileSync(`page/${path}`, content);
      expect(await ask(server, `/${path}`)).toMatchObject({ status: 200, body: content });
    }
    rmSync(`page/${path}`);
    expect((await ask(server, `/${path}`)).status).toBe(404);
    mkdirSync(`page/${path}`);
    expect((await ask(server, `/${path}`)).status).toBe(404);
  }
});

test("a visitor who leaves in the middle of a file stops nothing", async () => {
  const server = await serving(null, 0);
  writeFileSync("page/large.js", Buffer.alloc(2 ** 24));
  const [response] = await once(request({ host: "127.0.0.1", port: server.port, path: "/large.js" }).end(), "response");
  await once(response.destroy(), "close");
  expect((await ask(server, "/")).body).toBe(HTML);
});

test("Python's files come from the installed package where the page has none, and no other file of it does", async () => {
  const server = await serving(null, 0);
  expect((await ask(server, "/python/pyodide.mjs")).body).toContain("loadPyodide");
  for (const path of ["/python/console.html", "/python/../package.json", "/python/"]) {
    expect((await ask(server, path)).status, path).toBe(404);
  }
});
