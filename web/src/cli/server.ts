// Serves the folder that the script is in, to this machine only.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL(".", import.meta.url));
const LOOPBACK = "127.0.0.1";
export const USUAL_PORT = 8026;
const ANY_FREE_PORT = 0;

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Any that is in the folder or under it, such as a level or a recording, but none that is hidden. */
async function fileAt(target: string): Promise<{ type: string; body: Buffer }> {
  const path = decodeURIComponent(target.replace(/\?.*/, "")).replace(/\/$/, "/index.html");
  if (!/^(\/[^./\\:][^/\\:]*)+$/.test(path)) throw new Error("not a path in the folder");
  const type = CONTENT_TYPES[extname(path).toLowerCase()] ?? "application/octet-stream";
  return { type, body: await readFile(join(FOLDER, path)) };
}

async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  const file = await fileAt(request.url ?? "").catch(() => undefined);
  if (file)
    response
      .writeHead(200, { "Content-Type": file.type, "Cache-Control": "no-cache" })
      .end(file.body);
  else response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
}

async function listen(port: number): Promise<Server> {
  const server = createServer(respond).listen(port, LOOPBACK);
  await once(server, "listening");
  return server;
}

export async function serve(port: number | undefined): Promise<void> {
  const server = await (port === undefined
    ? listen(USUAL_PORT).catch(() => listen(ANY_FREE_PORT))
    : listen(port));
  const address = server.address() as AddressInfo;
  console.log(`Play Rushlight at http://${LOOPBACK}:${address.port}/ (Ctrl-C stops the server)`);
}
