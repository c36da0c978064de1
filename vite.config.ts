import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build, type Plugin, type Rolldown } from "vite";
import { defineConfig } from "vitest/config";
import { PYTHON_FILES, PYTHON_FOLDER } from "./src/core/python-files.ts";

const BUNDLED = "?bundled";
const WORKER = "./app/worker/worker.ts";

/** `import script from "./file.ts?bundled"` gives one module's text, for a worker that can fetch nothing. */
function bundledScripts(): Plugin {
  return {
    name: "bundled-scripts",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(BUNDLED)) return;
      const rolldownOptions = { input: id.slice(0, -BUNDLED.length), output: { codeSplitting: false } };
      const { output } = (await build({
        configFile: false,
        logLevel: "warn",
        build: { write: false, target: "es2023", modulePreload: false, rolldownOptions },
      })) as Rolldown.RolldownOutput;
      return `export default ${JSON.stringify(output[0].code)};`;
    },
  };
}

/** Puts Python beside the page. package.json leaves that folder out of the package. */
function python(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  const read = (name: string): Buffer => readFileSync(resolve(`pyodide/${name}`));
  return {
    name: "python",
    configureServer({ middlewares }) {
      for (const name of PYTHON_FILES)
        middlewares.use(`/${PYTHON_FOLDER}/${name}`, (_, reply) => reply.end(read(name)));
    },
    generateBundle() {
      for (const name of PYTHON_FILES) {
        this.emitFile({ type: "asset", fileName: `${PYTHON_FOLDER}/${name}`, source: read(name) });
      }
    },
  };
}

/**
 * Builds the worker in the page's own bundle. Vite would give it a bundle apart, with a second copy of the engine and
 * the readers. This way the two share their chunks, and the browser fetches each once.
 */
function sharedWorker(): Plugin {
  return {
    name: "shared-worker",
    apply: "build",
    enforce: "pre",
    // Preloading a chunk's imports takes a document, which a worker lacks.
    config: () => ({
      build: {
        modulePreload: { resolveDependencies: (_, imports, { hostType }) => (hostType === "html" ? imports : []) },
      },
    }),
    // Nor has it a window, on which Vite reports an import that failed.
    renderChunk: (code) => ({ code: code.replace("window.dispatchEvent(", "  self.dispatchEvent("), map: null }),
    transform: {
      filter: { id: /\/src\/main\.ts$/ },
      handler(code, importer) {
        const chunk = this.emitFile({ type: "chunk", id: WORKER, importer, name: "worker" });
        const address = `new URL("${WORKER}", import.meta.url)`;
        return { code: code.replace(address, `import.meta.ROLLUP_FILE_URL_${chunk}`), map: null };
      },
    },
  };
}

/** By the module of PixiJS that registers them, the extensions that the page never uses. */
const UNUSED_PIXI: Record<string, string[]> = {
  "spritesheet/init.mjs": ["spritesheetAsset"],
  "rendering/init.mjs": ["AlphaMask", "ColorMask", "VideoSource", "ImageSource"],
  "rendering/renderers/shared/system/SharedSystems.mjs": [
    "AlphaMaskPipe",
    "ExtractSystem",
    "GenerateTextureSystem",
    "HelloSystem",
    "RenderableGCSystem",
    "TextureGCSystem",
  ],
};

/** PixiJS registers those however it is imported. Struck from its lists, they are shaken out. */
function leanPixi(): Plugin {
  return {
    name: "lean-pixi",
    apply: "build",
    transform(code, id) {
      const unused = UNUSED_PIXI[id.split("/pixi.js/lib/")[1]];
      if (!unused) return;
      for (const name of unused) {
        const entry = new RegExp(String.raw`(?<=^  |\()${name}\b,?`, "m");
        if (!entry.test(code)) this.error(`PixiJS no longer registers ${name} here.`);
        code = code.replace(entry, "");
      }
      return { code, map: null };
    },
  };
}

/** The development server takes any `.map` for a source map, and so would not give a Moving AI sample's address. */
function gameMaps(): Plugin {
  return {
    name: "game-maps",
    configureServer({ middlewares }) {
      middlewares.use(({ url = "" }, reply, next) => {
        const [, path] = /^(.+\.map)\?import&url\b/.exec(url) ?? [];
        if (!path) return next();
        reply.writeHead(200, { "Content-Type": "text/javascript" }).end(`export default ${JSON.stringify(path)};`);
      });
    },
  };
}

export default defineConfig({
  // Relative addresses let the built page work from any sub-path.
  base: "./",
  publicDir: false,
  plugins: [sharedWorker(), bundledScripts(), leanPixi(), python(), gameMaps()],
  build: { outDir: "dist/page", target: "es2023", chunkSizeWarningLimit: 800, license: { fileName: "licences.md" } },
  worker: { format: "es" },
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, maxWorkers: "100%" },
});
