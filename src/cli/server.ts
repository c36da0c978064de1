import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import {
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type RequestListener,
  type Server,
  type ServerResponse,
} from "node:http";
import { join } from "node:path";
import send from "send";
import { InputError } from "../core/errors.ts";
import { PYTHON_FILES, PYTHON_FOLDER } from "../core/python-files.ts";
import { linkFragmentOf } from "../formats/saved/link.ts";
import type { Scene } from "../scene/scene.ts";
import { pythonPackageFolder } from "./package.ts";

export const HOST = "127.0.0.1";

/** A browser keeps an autosave for each port, so the same ones are always tried, in the same order. */
export const DEFAULT_PORT = 1959;
const FALLBACK_PORTS = [...Array.from({ length: 9 }, (_, index) => DEFAULT_PORT + 1 + index), 0];

const SCENE_NAME = "given-scene.json";
const SCENE_TAG = `<meta name="pathfront-scene" content="${SCENE_NAME}">`;

/** Any other name is somebody else's site, pointed at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** A share link for the page as it is usually served. */
export function linkTo(scene: Scene): string {
  return `http://${HOST}:${DEFAULT_PORT}/${linkFragmentOf(scene)}`;
}

/** Serves the built page, and the scene file that it is to open, if there is one. */
export async function startServer(pageFolder: string, sceneFile: Uint8Array | null, port?: number): Promise<Server> {
  const server = createServer(listenerFor(pageFolder, sceneFile));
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

function listenerFor(pageFolder: string, sceneFile: Uint8Array | null): RequestListener {
  const indexPath = join(pageFolder, "index.html");
  if (!existsSync(indexPath)) throw new InputError("The page has not been built. Run npm run build.");

  // Files are read as they are asked for, since the page may be built again while it is served.
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const [path] = (request.url ?? "").split("?");
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (!OWN_HOST.test(request.headers.host ?? ""))
      return reply(response, 403, "text/plain", `Open this page at ${HOST}.`);
    if (request.method !== "GET" && request.method !== "HEAD")
      return response.writeHead(405, { Allow: "GET, HEAD" }).end();
    if (path === `/${SCENE_NAME}` && sceneFile) return reply(response, 200, "application/json", sceneFile);
    if (path !== "/" && path !== "/index.html") {
      const [root, file] = locate(pageFolder, path);
      const asset = send(request, file, { root, index: false }).on("directory", () => refuse(response));
      return asset.on("error", (error) => refuse(response, error)).pipe(response);
    }
    const html = await readFile(indexPath, "utf8");
    return reply(response, 200, "text/html", sceneFile ? html.replace("</head>", `${SCENE_TAG}</head>`) : html);
  }
  return (request, response) => answer(request, response).catch(() => refuse(response));
}

/** An installed copy comes without Python, so its files are served from the package that holds them, if that is there. */
function locate(pageFolder: string, path: string): [root: string, file: string] {
  const name = PYTHON_FILES.find((file) => path === `/${PYTHON_FOLDER}/${file}`);
  const folder = name && !existsSync(join(pageFolder, path)) && pythonPackageFolder();
  return folder ? [folder, `/${name}`] : [pageFolder, path];
}

/** A range or a condition that cannot be met keeps its status. Whatever else goes wrong, the file is not to be had. */
function refuse(
  response: ServerResponse,
  { status, headers }: { status?: number; headers?: OutgoingHttpHeaders } = {},
): void {
  if (response.headersSent) return void response.destroy();
  for (const name of ["Content-Length", "Content-Range", "ETag"]) response.removeHeader(name);
  response.writeHead(status === 412 || status === 416 ? status : 404, headers).end();
}

function reply(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-store" }).end(body);
}
