import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

function findChromium() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to the browser's full path.");
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  // Software WebGL draws the same picture on every machine.
  args: ["--enable-unsafe-swiftshader", "--disable-gpu", "--disable-quic"],
};
