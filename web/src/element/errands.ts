// What the player asks for that only the browser can do.
import type { App, Errand } from "../core/app.js";
import { asError } from "../core/load.js";
import { chooseFile, copyText, saveText } from "./transfer.js";

type Run = (call: (app: App) => void) => void;

const copy = ({ text }: Errand): Promise<void> => copyText(text);

async function saveFile({ name, text }: Errand, run: Run): Promise<void> {
  const whereItWent = saveText(name, text);
  run((app) => app.inform(whereItWent));
}

async function pickFile(_: Errand, run: Run): Promise<void> {
  const bytes = await (await chooseFile())?.arrayBuffer();
  if (bytes) run((app) => app.openFile(bytes));
}

async function fetchExtras(_: Errand, run: Run, app: App): Promise<void> {
  await app.fetchExtras();
  run(() => app.extrasArrived());
}

const ERRANDS = { copy, saveFile, pickFile, fetchExtras };

export function runErrand(errand: Errand, run: Run, app: App): void {
  ERRANDS[errand.kind](errand, run, app).catch((error: unknown) =>
    run(() => app.inform(`That could not be done: ${asError(error).message}.`)),
  );
}
