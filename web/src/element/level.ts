// Finds the level that a page has given to the element.
import { download } from "./download.js";

/** The core refuses a longer level, so there is no need to download more of one. */
const MOST_BYTES = 1024 * 1024;

export interface GivenLevel {
  content: string | ArrayBuffer;
  /** Says where a mistake in it is to be found. */
  blame(mistake: string): string;
}

// Its first line is the one after the opening tag. That break cannot just be cut off: saved runs
// know their level by its text.
function inlineLevel(content: string): GivenLevel {
  const skipped = /^[ \t]*\n/.test(content) ? 1 : 0;
  const renumber = (_: string, line: string): string =>
    `line ${Math.max(Number(line) - skipped, 1)}`;
  return {
    content,
    blame: (mistake) => `the inline level: ${mistake.replace(/\bline (\d+)/g, renumber)}`,
  };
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
    const content = await download(address, MOST_BYTES);
    return { content, blame: (mistake) => `${address}: ${mistake}` };
  }
  await childrenParsed(element);
  const script = element.querySelector(':scope > script[type="text/plain"]');
  return script ? inlineLevel(script.textContent ?? "") : undefined;
}
