// Finds the level that a page has given to the element.
import { asError } from "../core/load.js";

/** The core refuses a longer level, so there is no need to download more of one. */
const MOST_BYTES = 1024 * 1024;

export interface GivenLevel {
  /** What to call it in an error. */
  source: string;
  content: string | ArrayBuffer;
}

// As bytes, because only the core knows every encoding that a level may be in.
async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; reader && size <= MOST_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return new Blob(chunks).arrayBuffer();
}

// An element that is defined early is connected at its opening tag, before it has any children.
async function childrenParsed(element: Element): Promise<void> {
  const page = element.ownerDocument;
  if (page.readyState !== "loading" || element.nextSibling) return;
  await new Promise((resolve) =>
    page.addEventListener("readystatechange", resolve, { once: true }),
  );
}

export async function levelOf(element: Element): Promise<GivenLevel | undefined> {
  const address = element.getAttribute("level-src");
  if (address) {
    try {
      return { source: address, content: await download(address) };
    } catch (cause) {
      throw new Error(`could not load ${address}: ${asError(cause).message}`, { cause });
    }
  }
  await childrenParsed(element);
  const script = element.querySelector(':scope > script[type="text/plain"]');
  return script ? { source: "the inline level", content: script.textContent ?? "" } : undefined;
}
