import { findBrowser } from "./executable.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

export const launchOptions = {
  executablePath: findBrowser("CHROMIUM", NAMES),
  // Software WebGL draws the same picture on every machine.
  args: ["--enable-unsafe-swiftshader", "--disable-gpu", "--disable-quic"],
};
