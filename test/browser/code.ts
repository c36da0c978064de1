import { once } from "node:events";
import { createServer } from "node:http";

/** A server on loopback that notes every connection, for a program to try to reach. */
export async function listener() {
  const server = createServer((_, response) => response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end());
  const heard = [];
  server.on("connection", (socket) => heard.push(socket.unref()));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { address: `http://127.0.0.1:${server.address().port}/`, heard };
}

/** What a program could try if it broke out of its interpreter. It runs in the guest's worker, and lists what worked. */
export async function tryToGetOut(address) {
  const answer = (target, yes) =>
    new Promise((resolve, reject) => Object.assign(target, { [yes]: resolve, onerror: reject }));
  const inner = `fetch("${address}", { mode: "no-cors" }).then(() => postMessage(1), () => reportError(1))`;
  const ways = {
    fetch: () => fetch(address, { mode: "no-cors" }),
    import: () => import(`${address}module.js`),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.send();
    },
    socket: () => answer(new WebSocket(address.replace("http", "ws")), "onopen"),
    worker: () => answer(new Worker(`data:text/javascript,${encodeURIComponent(inner)}`), "onmessage"),
    database: () => answer(indexedDB.open("pathfront"), "onsuccess"),
    cache: () => caches.open("any"),
    files: () => navigator.storage.getDirectory(),
    page: () => [parent.document, localStorage],
    arithmetic: () => 1 + 1,
  };
  const worked = [];
  for (const [name, way] of Object.entries(ways)) {
    try {
      await way();
      worked.push(name);
    } catch {}
  }
  return worked;
}

/** Python that tries the same from inside its interpreter, and prints the name of each way that raises nothing. */
export function pythonReachingFor(address) {
  return `def search(graph, start, goal):
    for name, way in {
        "urllib": "import urllib.request; urllib.request.urlopen('${address}', timeout=1)",
        "js": "import js; js.fetch('${address}')",
        "run_js": "from pyodide.code import run_js; run_js('fetch(\\"${address}\\")')",
        "function": "from pyodide.ffi import to_js; to_js([]).constructor.constructor('fetch(\\"${address}\\")')()",
        "file": "with open('/tmp/note', 'w') as file: file.write('x')",
        "heapq": "import heapq, collections, math, dataclasses",
    }.items():
        try:
            exec(way)
            print(name)
        except Exception:
            pass
`;
}
