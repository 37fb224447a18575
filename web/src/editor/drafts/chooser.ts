// The dialog that opens a draft, or starts one from a room, a generated level, an example or a file.
import { entropy } from "../../core/entropy.js";
import { asError } from "../../core/load.js";
import type { Workshop } from "../../core/workshop.js";
import { LONGEST_LEVEL } from "../../element/level.js";
import { chooseFile } from "../../element/transfer.js";
import { tell } from "../../page/notice.js";
import { byId, make } from "../dom.js";
import { allDrafts, type Draft, deleteDraft } from "./shelf.js";
import { adventureOf, FIRST_DRAFT } from "./starters.js";

export interface Desk {
  openText(text: string): Promise<void>;
  openDraft(draft: Draft): Promise<void>;
  readonly draftId: string | undefined;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const capitalised = (words: string): string =>
  words.replace(/\b\w/g, (first) => first.toUpperCase());

const refuse = (error: unknown): void => tell(`That cannot be opened: ${asError(error).message}.`);

export function setUpChooser(workshop: Workshop, desk: Desk): void {
  const dialog = byId<HTMLDialogElement>("chooser");

  function choice(name: string, note: string, open: () => Promise<void>): HTMLButtonElement {
    const onclick = (): void => {
      dialog.close();
      open().catch(refuse);
    };
    return make("button", { onclick }, make("b", {}, name), make("span", {}, note));
  }

  async function openFile(file: Blob | undefined): Promise<void> {
    const bytes = await file?.slice(0, LONGEST_LEVEL + 1).arrayBuffer(); // Enough to be refused.
    if (bytes) await desk.openText(workshop.textOfFile(bytes));
  }

  async function remove({ id, title }: Draft): Promise<void> {
    if (!confirm(`Delete “${title}” for good?`)) return;
    await deleteDraft(id).catch((error) =>
      alert(`It cannot be deleted: ${asError(error).message}.`),
    );
    await listDrafts();
  }

  function rowFor(draft: Draft): HTMLElement {
    const isOpen = draft.id === desk.draftId;
    const note = `${isOpen ? "Open now" : WHEN.format(draft.written)}, ${draft.text.trimEnd().split("\n").length} lines`;
    const bin = { className: "bin", hidden: isOpen, ariaLabel: `Delete ${draft.title}` };
    return make(
      "li",
      {},
      choice(draft.title, note, () => desk.openDraft(draft)),
      make("button", { ...bin, onclick: () => remove(draft) }, "Delete"),
    );
  }

  async function listDrafts(): Promise<void> {
    byId("draft-list").replaceChildren(...(await allDrafts().catch(() => [])).map(rowFor));
  }

  const { examples, kinds } = workshop.startingPoints();
  byId("beginnings").append(
    choice("An empty room", "A hero, an exit, and nothing else.", () => desk.openText(FIRST_DRAFT)),
    choice("A file", "An adventure that is saved as text.", async () =>
      openFile(await chooseFile()),
    ),
  );
  byId("examples").append(
    ...examples.map(({ title, blurb, text }) => choice(title, blurb, () => desk.openText(text))),
  );
  byId("kinds").append(
    ...kinds.map((kind) =>
      choice(kind, "", async () =>
        desk.openText(
          adventureOf(`The ${capitalised(kind)}`, workshop.generatedLevel(kind, entropy())),
        ),
      ),
    ),
  );
  byId("open").addEventListener("click", async () => {
    await listDrafts();
    dialog.showModal();
  });

  // Left alone, the browser would leave the page for a file that is dropped on it.
  const takeDrop = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(event.dataTransfer.files[0]).catch(refuse);
  };
  for (const type of ["dragover", "drop"] as const) window.addEventListener(type, takeDrop, true);
}
