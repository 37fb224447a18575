import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Waits for the address that a server's process prints. */
export async function addressOf(child) {
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("the server ended without printing an address");
}

/** Starts dist/serve.js. */
export async function startServer(...args) {
  const child = spawn(process.execPath, ["dist/serve.js", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return { address: await addressOf(child), stop: () => child.kill() };
}
