// Text on its way in and out of the browser: the clipboard, downloads and the file picker.
import { LARGEST_FILE } from "../core/app.js";

// Insecure pages and frames from other sites are refused the clipboard, but not the old command.
function copyTheOldWay(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("copy", fill, true);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill, true);
  return copied;
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyTheOldWay(text)) throw new Error("this page may not use the clipboard");
  }
}

/** A sandbox may drop a download, and tells no script. A page can be put in one by its host. */
const mayBeSandboxed = (): boolean =>
  window !== top || (origin === "null" && location.protocol !== "file:");

/** Returns a sentence that tells the player where the file went. */
export async function saveText(name: string, text: string): Promise<string> {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Nothing tells when it has been read.
  if (!mayBeSandboxed()) return `Look for ${name} in your downloads.`;
  const otherWay = await copyText(text).then(
    () => "its text is on your clipboard: paste it into a file of that name",
    () => "ask the page's author to allow downloads, as the clipboard is closed too",
  );
  return `This page may forbid downloads. If ${name} does not arrive, ${otherWay}.`;
}

/** Undefined if the player chooses none. */
export async function chooseFile(): Promise<Blob | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return input.files?.[0]?.slice(0, LARGEST_FILE + 1); // One byte too many has the core refuse it.
}
