// Stores the open draft after every change, and takes up what another tab does to it.
import { asError } from "../../core/load.js";
import { tell } from "../../page/notice.js";
import { byId } from "../dom.js";
import { type Draft, onWrittenElsewhere, readDraft, writeDraft } from "./shelf.js";

export class DraftKeeper {
  /** The open draft as it was last stored. Undefined until it has been. */
  #stored: Draft | undefined;
  #unsaved: { title: string; text: string } | undefined;
  /** Reads and writes take their turns. */
  #queue = Promise.resolve();

  constructor(onChangedElsewhere: (text: string) => void) {
    onWrittenElsewhere((id) => {
      this.#inTurn(async () => {
        const draft = await readDraft(id);
        if (id !== this.#stored?.id || this.#unsaved) return;
        if (draft) {
          this.#stored = draft;
          onChangedElsewhere(draft.text);
        } else {
          this.#unsaved = this.#stored; // It is still open here, so it is put back.
          await this.#write();
        }
      });
    });
    window.addEventListener("beforeunload", (event) => {
      if (this.#unsaved) event.preventDefault();
    });
  }

  get id(): string | undefined {
    return this.#stored?.id;
  }

  /** Resolves to whether all that was written has been stored. */
  async settle(): Promise<boolean> {
    await this.#inTurn(() => this.#write());
    return this.#unsaved === undefined;
  }

  /** With none, the next text makes a new draft. Call settle() first. */
  open(draft: Draft | undefined): void {
    this.#stored = draft;
    this.#unsaved = undefined;
    if (draft) this.#noteSaved(draft);
  }

  /** The title stays as it was until the core has read the new one. */
  keep(text: string, newTitle?: string): void {
    const latest = this.#unsaved ?? this.#stored;
    const title = newTitle ?? latest?.title ?? "";
    if (title === latest?.title && text === latest.text) return;
    this.#unsaved = { title, text };
    this.#show("Saving");
    this.#inTurn(() => this.#write());
  }

  async #write(): Promise<void> {
    const version = this.#unsaved;
    if (!version) return;
    const before = this.#stored;
    this.#stored = await writeDraft(before, version.title, version.text);
    if (before && before.id !== this.#stored.id)
      tell(
        "Another tab changed this draft at the same moment. Both versions are under “New or open”.",
      );
    if (this.#unsaved !== version) return;
    this.#unsaved = undefined;
    this.#noteSaved(this.#stored);
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(job).catch((error: unknown) => {
      if (!byId("saved").classList.contains("failed"))
        tell(
          `This draft cannot be saved here (${asError(error).message}). Download its Text file.`,
        );
      byId("saved").classList.add("failed");
      this.#show("Not saved");
    });
    return this.#queue;
  }

  #noteSaved({ id }: Draft): void {
    if (history.state?.draft !== id) history.replaceState({ draft: id }, "", location.pathname);
    byId("saved").classList.remove("failed");
    this.#show("Saved");
  }

  #show(status: string): void {
    byId("saved").textContent = status;
  }
}
