import { existsSync, readFileSync, statSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { extname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { generate } from "selfsigned";

const TYPES = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".xml": "application/xml",
  ".pdf": "application/pdf",
  ".txt": "text/plain; charset=utf-8",
};
const HTML = "text/html; charset=utf-8";

function serveFolder(folder, url, response) {
  const path = join(folder, decodeURIComponent(url.pathname));
  if (!existsSync(path) || !statSync(path).isFile()) return void response.writeHead(404).end();
  const bytes = readFileSync(path);
  response
    .writeHead(200, { "content-type": TYPES[extname(path)] ?? HTML })
    .end(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

/**
 * The whole web, as the test browser sees it: a proxy on loopback that answers for every name itself and forwards
 * nothing. Test sites so have real https addresses, and the web port's refusal of private ones stays on.
 */
export class Sites {
  /** Every request for a web address, served or not: { method, url, headers, body }. */
  requests = [];
  #handlers = new Map();
  #servers = [];

  /**
   * `site` is a folder, an object from paths to bodies, or a function (url, response, request). A body that is a
   * string is sent as HTML, any other as JSON; a function may return one, or answer by itself.
   */
  serve(host, site) {
    this.#handlers.set(host, site);
  }

  reset() {
    this.#handlers.clear();
    this.requests = [];
  }

  async #answer(scheme, incoming, response) {
    const url = new URL(incoming.url, `${scheme}://${incoming.headers.host}`);
    const body = Buffer.concat(await incoming.toArray().catch(() => [])).toString();
    const request = { method: incoming.method, url: url.href, headers: incoming.headers, body };
    this.requests.push(request);
    const site = this.#handlers.get(url.hostname);
    if (!site) return void response.destroy();
    if (typeof site === "string") return serveFolder(site, url, response);
    const reply = typeof site === "function" ? await site(url, response, request) : (site[url.pathname] ?? null);
    if (reply === null) response.writeHead(404).end();
    else if (typeof reply === "string")
      response.writeHead(200, { "content-type": TYPES[extname(url.pathname)] ?? HTML }).end(reply);
    else if (reply && reply !== response)
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  }

  async start() {
    const { private: key, cert } = await generate([{ name: "commonName", value: "finAI tests" }], {
      keyType: "ec",
      algorithm: "sha256",
    });
    const secure = https.createServer({ key, cert }, (request, response) => this.#answer("https", request, response));
    const proxy = http.createServer((request, response) => this.#answer("http", request, response));
    proxy.on("connect", (_request, socket) => {
      socket.on("error", () => undefined).write("HTTP/1.1 200 OK\r\n\r\n");
      secure.emit("connection", socket);
    });
    await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
    this.port = proxy.address().port;
    this.#servers = [proxy, secure];
    return this;
  }

  stop() {
    for (const server of this.#servers) server.close().closeAllConnections();
  }
}
