// Someone else's web server, with our files on it. It is a real one: a route that fetches can still
// be at work when its test ends, and a service worker's requests pass by a pretended outage.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

/** The wasm is mislabelled, as it is by many hosts. */
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

const PATH = "/games/rush%20light/";
const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="/blog.svg">';

export interface HostOptions {
  /** Where its files are. */
  folder?: string;
  /** The body of its front page, in place of the folder's index.html. */
  page?: string;
  headers?: Record<string, string>;
  /** Paths that get the front page instead, as they do from the host of a single-page app. */
  missing?: RegExp;
}

/** Serves a folder under a sub-path, and beside that only its own icon. */
export class Host {
  reachable = true;
  /** Every path that it has been asked for. */
  readonly asked: string[] = [];
  readonly #options: HostOptions;
  readonly #server = createServer(async ({ url = "", socket }, response) => {
    if (!this.reachable) return void socket.destroy();
    const path = url.replace(/\?.*/, "");
    this.asked.push(path);
    const file = await this.#fileAt(path).catch(() => undefined);
    const headers = { "Content-Type": file?.type ?? "", "Cache-Control": "no-store" };
    response.writeHead(file ? 200 : 404, { ...headers, ...this.#options.headers }).end(file?.body);
  });

  constructor(options: HostOptions) {
    this.#options = options;
  }

  get folder(): string {
    return this.#options.folder ?? "dist";
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }

  url(name = ""): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${PATH}${name}`;
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  async #fileAt(path: string): Promise<{ type: string; body: string | Buffer } | undefined> {
    if (path === "/blog.svg")
      return { type: "image/svg+xml", body: await readFile("web/icon.svg") };
    if (!path.startsWith(PATH)) return undefined;
    const { page, missing } = this.#options;
    if (page !== undefined && (path === PATH || missing?.test(path)))
      return { type: "text/html", body: HEAD + page };
    const name = path.slice(PATH.length) || "index.html";
    return { type: TYPES[extname(name)] ?? "text/plain", body: await readFile(this.path(name)) };
  }
}
