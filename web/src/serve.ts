#!/usr/bin/env node
// The package's command.
import { parseArgs } from "node:util";
import { publish } from "./cli/publish.js";
import { serve, USUAL_PORT } from "./cli/server.js";
import { asError } from "./core/load.js";

const USAGE = `Usage: rushlight [--port PORT]
       rushlight publish FILE -o OUT.html

Serves the game to this machine and prints its address.
  --port PORT         0 for any free port (default: ${USUAL_PORT}, or a free one if that is taken)

publish makes an adventure into one page, which runs from disk or from any host.
  -o, --output FILE   where to write it`;

type Job = () => Promise<void>;

const HELP = { help: { type: "boolean", short: "h" } } as const;
const showUsage: Job = async () => console.log(USAGE);

function serving(args: string[]): Job {
  const { help, port } = parseArgs({ args, options: { ...HELP, port: { type: "string" } } }).values;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535))
    throw new Error(`--port must be a number from 0 to 65535, not "${port}"`);
  if (help) return showUsage;
  return () =>
    serve(port === undefined ? undefined : Number(port)).catch((cause: Error) => {
      throw new Error(`cannot serve: ${cause.message}`, { cause });
    });
}

function publishing(args: string[]): Job {
  const options = { ...HELP, output: { type: "string", short: "o" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { help, output } = values;
  const [file, another] = positionals;
  if (help) return showUsage;
  if (!file) throw new Error("publish needs the FILE of an adventure");
  if (another) throw new Error(`publish takes one FILE, so "${another}" is one too many`);
  if (!output) throw new Error("publish needs -o OUT.html, the page to write");
  return () => publish(file, output);
}

function exitWith(status: number, message: string): never {
  console.error(`rushlight: ${message}`);
  process.exit(status);
}

function jobFor(args: string[]): Job {
  try {
    return args[0] === "publish" ? publishing(args.slice(1)) : serving(args);
  } catch (error) {
    return exitWith(2, `${asError(error).message}\nTry "rushlight --help".`);
  }
}

await jobFor(process.argv.slice(2))().catch((error: Error) => exitWith(1, error.message));
