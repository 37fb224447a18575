// What the player asks for that only the browser can do.
import { type App, type Errand, LARGEST_FILE } from "../core/app.js";
import { asError } from "../core/load.js";

type Run = (call: (app: App) => void) => void;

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

async function copy({ text }: Errand): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyTheOldWay(text)) throw new Error("this page may not use the clipboard");
  }
}

async function saveFile({ name, text }: Errand, run: Run): Promise<void> {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Nothing tells when it has been read.
  run((app) => app.inform(`Look for ${name} in your downloads.`));
}

async function pickFile(_: Errand, run: Run): Promise<void> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  // One byte too many is enough for the core to refuse it.
  const bytes = await input.files?.[0]?.slice(0, LARGEST_FILE + 1).arrayBuffer();
  if (bytes) run((app) => app.openFile(bytes));
}

const ERRANDS = { copy, saveFile, pickFile };

export function runErrand(errand: Errand, run: Run): void {
  ERRANDS[errand.kind](errand, run).catch((error: unknown) =>
    run((app) => app.inform(`That could not be done: ${asError(error).message}.`)),
  );
}
