import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { JSDOM, VirtualConsole } from "jsdom";

export function readSavedPage(path) {
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString("utf8");
}

/** Scripts and resource loading are off. */
export function parsePage(html, url = "https://site.example/") {
  return new JSDOM(html, { url, virtualConsole: new VirtualConsole() }).window.document;
}
