import { pageOf } from "./app/controls/page.ts";
import { FEATURES } from "./app/features/catalogue.ts";
import { firstScene } from "./app/kinds/board/maps.ts";
import { showApp } from "./app/shell/app.tsx";
import { explore } from "./app/state/explore/explore.ts";
import { Sandbox } from "./app/state/sandbox.ts";

const spawnWorker = (): Worker => new Worker(new URL("./app/worker/worker.ts", import.meta.url), { type: "module" });

showApp(document.body, pageOf(new Sandbox(firstScene(), spawnWorker, explore), Object.values(FEATURES)));
