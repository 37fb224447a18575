// The built site on a web host, for the measures made in Chromium.
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const CONTENT_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves dist/ gzipped, as a web host would and dist/serve.js does not. */
export async function startHost() {
  const files = new Map();
  for (const name of (await readdir("dist")).filter(extname)) {
    files.set(`/${name}`, gzipSync(await readFile(`dist/${name}`)));
  }
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/^\/$/, "/index.html");
    if (!files.has(path)) return response.writeHead(404).end();
    const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" });
    response.end(files.get(path));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { site: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
