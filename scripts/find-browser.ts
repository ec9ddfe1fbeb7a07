import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const { env } = process;
const WINDOWS_ROOTS = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(
  (root) => root !== undefined,
);

const BROWSERS = {
  /** These load an extension from the command line. */
  chromium: {
    setting: "FINAI_CHROMIUM",
    commands: ["chromium", "chromium-browser", "brave-browser", "microsoft-edge"],
    mac: ["Chromium", "Brave Browser", "Microsoft Edge"],
    windows: [
      "Chromium/Application/chrome.exe",
      "BraveSoftware/Brave-Browser/Application/brave.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ],
  },
  firefox: {
    setting: "FINAI_FIREFOX",
    commands: ["firefox-esr", "firefox"],
    mac: ["Firefox"],
    windows: ["Mozilla Firefox/firefox.exe"],
  },
  /** Branded Chrome ignores --load-extension. */
  chrome: {
    setting: "FINAI_CHROME",
    commands: ["google-chrome", "google-chrome-stable"],
    mac: ["Google Chrome"],
    windows: ["Google/Chrome/Application/chrome.exe"],
  },
};

/** The path of an installed browser. Its setting wins, and an empty setting hides the browser. */
export function findBrowser(kind: keyof typeof BROWSERS): string | undefined {
  const { setting, commands, mac, windows } = BROWSERS[kind];
  if (env[setting] !== undefined) return env[setting] || undefined;
  return [
    ...commands.flatMap((command) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, command))),
    ...mac.map((name) => `/Applications/${name}.app/Contents/MacOS/${name === "Firefox" ? "firefox" : name}`),
    ...windows.flatMap((path) => WINDOWS_ROOTS.map((root) => join(root, path))),
  ].find((path) => existsSync(path));
}
