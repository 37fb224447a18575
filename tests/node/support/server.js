import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Starts dist/serve.js, and waits for the address that it prints. */
export async function startServer(...args) {
  const child = spawn(process.execPath, ["dist/serve.js", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (address) return { address, stop: () => child.kill() };
  }
  throw new Error("the server ended without printing an address");
}
