// Finds the level that a page has given to the element.
import { download } from "./download.js";

/** The core refuses a longer level, so there is no need to download more of one. */
export const LONGEST_LEVEL = 1024 * 1024;

/** A level that the core has refused. Its message has a line for each mistake. */
export class RefusedLevel extends Error {
  readonly source: string;
  readonly mistakes: string[];

  constructor(source: string, mistakes: string[], cause: Error) {
    super(mistakes.map((mistake) => `${source}: ${mistake}`).join("\n"), { cause });
    this.source = source;
    this.mistakes = mistakes;
  }
}

export interface GivenLevel {
  content: string | ArrayBuffer;
  /** Says where the mistakes in it are to be found. */
  blame(refusal: Error): RefusedLevel;
}

/** A mistake's own line, or another that it points to. One in the author's quoted words is neither. */
const LINE_NUMBER = /(^line |\bon line )(\d+)(?=[^"]*$|, column)/g;

// Its first line is the one after the opening tag. That break cannot just be cut off: saved runs
// know their level by its text.
function inlineLevel({ text: content, title }: HTMLScriptElement): GivenLevel {
  const source = title || "the inline level";
  const skipped = /^[ \t]*\n/.test(content) ? 1 : 0;
  const renumbered = (mistake: string): string =>
    mistake.replace(LINE_NUMBER, (_, words, line) => words + Math.max(Number(line) - skipped, 1));
  return {
    content,
    blame: (refusal) =>
      new RefusedLevel(source, refusal.message.split("\n").map(renumbered), refusal),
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
    const content = await download(address, LONGEST_LEVEL);
    return {
      content,
      blame: (refusal) => new RefusedLevel(address, refusal.message.split("\n"), refusal),
    };
  }
  await childrenParsed(element);
  const script = element.querySelector<HTMLScriptElement>(':scope > script[type="text/plain"]');
  return script ? inlineLevel(script) : undefined;
}
