// npm start [-- --firefox]: builds finAI and opens a browser with it loaded, in a profile of its own.
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { buildIfStale } from "./build-if-stale";
import { findBrowser } from "./find-browser";

const FIRST_PAGE = "https://vi.wikipedia.org/wiki/Ph%E1%BB%9F";
const chromium = process.argv.includes("--firefox") ? undefined : findBrowser("chromium");
const firefox = findBrowser("firefox");
const hasScreen = process.platform !== "linux" || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);

function profile(name: string): string {
  const folder = resolve(".cache/profiles", name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

function open(command: string, args: string[]): boolean {
  console.log("Opening the browser. Press Alt+Shift+F, or click finAI under the puzzle icon, to open the panel.");
  return spawnSync(command, args, { stdio: "ignore" }).status === 0;
}

function openBrowser(): boolean {
  if (!hasScreen) return false;
  if (chromium) {
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    return open(chromium, [
      `--user-data-dir=${profile("chromium")}`,
      `--load-extension=${buildIfStale("chrome")}`,
      "--no-first-run",
      ...asRoot,
      FIRST_PAGE,
    ]);
  }
  if (!firefox) return false;
  const run = [
    "run",
    "--no-reload",
    "-s",
    buildIfStale("firefox"),
    "-f",
    firefox,
    "-p",
    profile("firefox"),
    "--keep-profile-changes",
    "-u",
    FIRST_PAGE,
  ];
  return open(process.execPath, ["node_modules/web-ext/bin/web-ext.js", ...run]);
}

if (!openBrowser()) {
  const reason =
    hasScreen && findBrowser("chrome")
      ? "Google Chrome does not let a command load an extension"
      : "No browser could be opened";
  console.log(`finAI is built. ${reason}, so load it yourself:

  1. Open chrome://extensions and turn on "Developer mode".
  2. Click "Load unpacked" and choose ${buildIfStale("chrome")}`);
}
