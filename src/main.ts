import { explore } from "./sandbox/explore/explore.ts";
import { firstScene } from "./sandbox/map-maker.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { showApp } from "./ui/app.tsx";

const spawnWorker = (): Worker => new Worker(new URL("./worker/worker.ts", import.meta.url), { type: "module" });

showApp(document.body, new Sandbox(firstScene(), spawnWorker, explore));
