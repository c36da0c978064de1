import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { InputError } from "../core/errors.ts";

export const HOST = "127.0.0.1";

/** A browser keeps an autosave for each port, so the same ones are always tried, in the same order. */
export const DEFAULT_PORT = 1959;
const FALLBACK_PORTS = [...Array.from({ length: 9 }, (_, index) => DEFAULT_PORT + 1 + index), 0];

const SCENE_NAME = "given-scene.json";
const SCENE_TAG = `<meta name="pathfront-scene" content="${SCENE_NAME}">`;

/** Any other name is somebody else's site, pointed at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Serves the built page, and the scene file that it is to open, if there is one. */
export async function startServer(pageFolder: string, sceneFile: Uint8Array | null, port?: number): Promise<Server> {
  const server = createServer(await listenerFor(pageFolder, sceneFile));
  let cause = "";
  for (const candidate of port === undefined ? [DEFAULT_PORT, ...FALLBACK_PORTS] : [port]) {
    try {
      await once(server.listen(candidate, HOST), "listening");
      return server;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      cause = `Port ${candidate} ${code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`}`;
    }
  }
  throw new InputError(`${cause}. Choose another with --port, or --port 0 for any that is free.`);
}

async function listenerFor(pageFolder: string, sceneFile: Uint8Array | null): Promise<RequestListener> {
  const html = await readFile(join(pageFolder, "index.html"), "utf8").catch(() => {
    throw new InputError("The page has not been built. Run npm run build.");
  });
  const index = sceneFile ? html.replace("</head>", `${SCENE_TAG}</head>`) : html;
  const assets = sirv(pageFolder, { etag: true, extensions: [] });
  return (request, response) => {
    const [path] = (request.url ?? "").split("?");
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (!OWN_HOST.test(request.headers.host ?? "")) send(response, 403, "text/plain", `Open this page at ${HOST}.`);
    else if (request.method !== "GET" && request.method !== "HEAD")
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (path === "/" || path === "/index.html") send(response, 200, "text/html", index);
    else if (path === `/${SCENE_NAME}` && sceneFile) send(response, 200, "application/json", sceneFile);
    else assets(request, response);
  };
}

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" }).end(body);
}
