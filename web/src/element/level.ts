// Finds the level that a page has given to the element.
import { download } from "./download.js";

/** The core refuses a longer level, so there is no need to download more of one. */
const MOST_BYTES = 1024 * 1024;

export interface GivenLevel {
  /** What to call it in an error. */
  source: string;
  content: string | ArrayBuffer;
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
  if (address) return { source: address, content: await download(address, MOST_BYTES) };
  await childrenParsed(element);
  const script = element.querySelector(':scope > script[type="text/plain"]');
  return script ? { source: "the inline level", content: script.textContent ?? "" } : undefined;
}
