// Looks at and meddles with the saves, behind the game's back.
import type { Page } from "@playwright/test";
import { expect, SOON } from "./fixtures.js";

type Files = Record<string, string>;

/** Puts `changes` in the database, and returns all that is then in it. */
export function storedFiles(page: Page, changes: Files = {}): Promise<Files> {
  return page.evaluate(async (changes) => {
    const resultOf = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("rushlight:default"));
    const store = database.transaction("files", "readwrite").objectStore("files");
    for (const [name, text] of Object.entries(changes)) store.put(text, name);
    const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
    await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
    database.close();
    return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
  }, changes);
}

/** Waits for a snapshot taken after this many commands, and returns its name and text. */
export async function snapshotAfter(page: Page, commands: number): Promise<[string, string]> {
  let found: [string, string] | undefined;
  const find = async (): Promise<unknown> => {
    found = Object.entries(await storedFiles(page)).find(
      ([name, text]) => name.includes(".save") && JSON.parse(text).data.run.commands === commands,
    );
    return found;
  };
  await expect.poll(find, SOON).toBeDefined();
  return found as [string, string];
}
