// Makes an adventure's file into one page that needs no server.
import { readFile, stat, writeFile } from "node:fs/promises";
import { createInstance } from "../core/instance.js";
import { asError, loadModule, readOrFetchFile } from "../core/load.js";
import { Workshop } from "../core/workshop.js";
import { publishedPage } from "../published.js";

async function identityOf(path: string): Promise<string | undefined> {
  const file = await stat(path, { bigint: true }).catch(() => undefined);
  return file && `${file.dev} ${file.ino}`;
}

async function readAdventure(file: string, workshop: Workshop): Promise<string> {
  try {
    return workshop.textOfFile(await readFile(file));
  } catch (cause) {
    throw new Error(`${file}: ${asError(cause).message}`, { cause });
  }
}

/** It prints every problem, but only a mistake stops it. */
export async function publish(file: string, output: string): Promise<void> {
  const workshop = new Workshop(await createInstance(await loadModule(readOrFetchFile)));
  const text = await readAdventure(file, workshop);
  if ((await identityOf(output)) === (await identityOf(file)))
    throw new Error(`${output} is the adventure itself: name another file after -o`);

  const { title, problems, isPlayable } = workshop.outline(text);
  for (const { line, column, cause } of problems)
    console.error(`${file}:${line}:${column}: ${cause}`);
  if (!isPlayable) throw new Error(`${file} has mistakes, so nothing was written`);

  const standalone = await readFile(new URL("standalone.html", import.meta.url), "utf8");
  await writeFile(output, publishedPage(standalone, title, text));
  console.log(`Wrote ${output}. Open it in a browser, or upload it anywhere.`);
}
