// What the player asks for that only the browser can do.
import type { App, HostRequest } from "../core/app.js";
import { asError } from "../core/load.js";
import { linkTo } from "../link.js";
import { chooseFile, copyText, saveText } from "./transfer.js";

type Run = (call: (app: App) => void) => void;

const copy = ({ text }: HostRequest): Promise<void> => copyText(text);

async function saveFile({ name, text }: HostRequest, run: Run): Promise<void> {
  const whereItWent = await saveText(name, text);
  run((app) => app.inform(whereItWent));
}

async function pickFile(_: HostRequest, run: Run): Promise<void> {
  const bytes = await (await chooseFile())?.arrayBuffer();
  if (bytes) run((app) => app.openFile(bytes));
}

async function copyLink({ name: address, text }: HostRequest, run: Run): Promise<void> {
  const link = await linkTo(address, "run", text);
  await copyText(link);
  const news = `A link to this run is on your clipboard, ${link.length} characters long.`;
  run((app) => app.inform(`${news} Whoever opens it can watch, take over or play the same seed.`));
}

async function openWorkshop(): Promise<void> {
  document.getElementById("workshop")?.click(); // Only our own page offers it.
}

const HOST_REQUESTS = { copy, saveFile, pickFile, copyLink, openWorkshop };

export function serveHostRequest(request: HostRequest, run: Run): void {
  HOST_REQUESTS[request.kind](request, run).catch((error: unknown) =>
    run((app) => app.inform(`That could not be done: ${asError(error).message}.`)),
  );
}
