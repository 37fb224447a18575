// The four ways to pass an adventure on: a link, a snippet, its text and one HTML file.
import { LARGEST_FILE } from "../core/app.js";
import type { Outline, Workshop } from "../core/workshop.js";
import { download } from "../element/download.js";
import { copyText, saveText } from "../element/transfer.js";
import { linkTo } from "../link.js";
import { tell, tellFailure } from "../page/notice.js";
import { publishedPage } from "../published.js";
import { byId } from "./dom.js";

export interface Work {
  text: string;
  outline: Outline;
}

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;
const LONG_LINK = 2000;

const fileName = (title: string, extension: string): string =>
  `${
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "adventure"
  }.${extension}`;

const asAttribute = (text: string): string =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function cautionAbout(link: string): string {
  if (LOOPBACK.test(location.hostname))
    return "This address works only on this machine. To send the game to others, use HTML file.";
  return link.length > LONG_LINK
    ? "Some chats cut a link this long. HTML file is safer there."
    : "";
}

/** It is shown as well as copied, since a browser may refuse the clipboard. */
async function handOver(heading: string, about: string, text: string, link: string): Promise<void> {
  const isCopied = await copyText(text).then(
    () => true,
    () => false,
  );
  byId("shared-heading").textContent = `${heading}${isCopied ? " copied" : ""}`;
  byId("shared-about").textContent = `${about} ${cautionAbout(link)}`;
  byId<HTMLAnchorElement>("shared-try").href = link;
  byId<HTMLDialogElement>("shared").showModal();
  Object.assign(byId<HTMLTextAreaElement>("shared-text"), { value: text }).select();
}

/** `playable` gives the work, or else points out its mistakes. */
export function setUpSharing(
  workshop: Workshop,
  work: () => Work,
  playable: () => Work | undefined,
): void {
  const linkFor = (text: string): Promise<string> =>
    linkTo(new URL("index.html", location.href).href, "level", text);

  async function link({ text }: Work): Promise<void> {
    const address = await linkFor(text);
    const about = "The whole adventure is in the link, so after a change you need a new one.";
    await handOver("Link", about, address, address);
  }

  async function snippet({ text, outline }: Work): Promise<void> {
    const address = await linkFor(text);
    const frame = `<iframe src="${asAttribute(address)}" title="${asAttribute(outline.title)}" width="800" height="520" allow="fullscreen; clipboard-write"></iframe>`;
    await handOver("Snippet", "Paste it into the HTML of any page.", frame, address);
  }

  async function textFile({ text, outline }: Work): Promise<void> {
    tell(await saveText(fileName(outline.title, "txt"), text));
  }

  async function page({ text, outline: { title } }: Work): Promise<void> {
    const standalone = new TextDecoder().decode(await download("standalone.html", LARGEST_FILE));
    const html = publishedPage(standalone, title, workshop.textOfFile(text));
    tell(`${await saveText(fileName(title, "html"), html)} It runs from disk, or on itch.io.`);
  }

  const offer = (
    id: string,
    source: () => Work | undefined,
    share: (work: Work) => Promise<void>,
  ): void =>
    byId(id).addEventListener("click", () => {
      const given = source();
      if (given) share(given).catch(tellFailure);
    });
  offer("share-link", playable, link);
  offer("share-embed", playable, snippet);
  offer("share-text", work, textFile);
  offer("share-page", playable, page);
}
