// The drafts, in IndexedDB.
import { type DBSchema, openDB } from "idb";
import { entropy } from "../../core/entropy.js";
import { shared } from "../../core/load.js";

export interface Draft {
  id: string;
  title: string;
  text: string;
  /** When it was last written, in milliseconds since 1970. */
  written: number;
}

interface Layout extends DBSchema {
  drafts: { key: string; value: Draft };
}

// Not `rushlight:NAME`, which an embed could be given for its saves.
const NAME = "rushlight-workshop";

const database = shared(() =>
  openDB<Layout>(NAME, 1, {
    upgrade: (blank) => blank.createObjectStore("drafts", { keyPath: "id" }),
  }),
);

/** Carries the id of each draft that is written or deleted, to every other tab. */
const news = new BroadcastChannel(NAME);

export function onWrittenElsewhere(listener: (id: string) => void): void {
  news.addEventListener("message", ({ data }) => listener(data));
}

/** The latest first. */
export async function allDrafts(): Promise<Draft[]> {
  const drafts = await (await database()).getAll("drafts");
  return drafts.sort((a, b) => b.written - a.written);
}

export async function readDraft(id: string): Promise<Draft | undefined> {
  return (await database()).get("drafts", id);
}

export async function deleteDraft(id: string): Promise<void> {
  await (await database()).delete("drafts", id);
  news.postMessage(id);
}

/**
 * Writes over `base` if that is still what is stored. If another tab has changed it meanwhile, this
 * version becomes a draft of its own, so that both are kept.
 */
export async function writeDraft(
  base: Draft | undefined,
  title: string,
  text: string,
): Promise<Draft> {
  const { store, done } = (await database()).transaction("drafts", "readwrite");
  const stored = base && (await store.get(base.id));
  const isOnlyRetitled = base?.text === text;
  if (base && stored && isOnlyRetitled && stored.text !== text) return base; // Its news is on the way.
  const isOurs = base && (!stored || stored.text === base.text || stored.text === text);
  const draft = { id: isOurs ? base.id : String(entropy()), title, text, written: Date.now() };
  await Promise.all([store.put(draft), done]);
  news.postMessage(draft.id);
  return draft;
}
