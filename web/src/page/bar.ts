// The bar of buttons beside the game.
import { asError } from "../core/load.js";
import { chooseFile, copyText, saveText } from "../element/transfer.js";
import type { RushlightGame } from "../rushlight.js";
import { TextSize } from "./text-size.js";

/** What a button does. It may return a sentence for the player. */
type Action = () => Promise<string | undefined>;

const NOTICE_MILLISECONDS = 6000;
const MILLISECONDS_PER_LETTER = 100;

const notice = document.getElementById("notice") as HTMLElement;
let noticeTimer: number | undefined;

const button = (id: string): HTMLButtonElement => document.getElementById(id) as HTMLButtonElement;

export function tell(sentence = ""): void {
  notice.textContent = sentence;
  clearTimeout(noticeTimer);
  const timeToRead = Math.max(NOTICE_MILLISECONDS, sentence.length * MILLISECONDS_PER_LETTER);
  if (sentence) noticeTimer = window.setTimeout(tell, timeToRead);
}

async function toggleFullScreen(): Promise<undefined> {
  if (document.fullscreenElement) {
    await document.exitFullscreen();
    return;
  }
  await document.documentElement.requestFullscreen();
  // Escape is the game's "back". Where this is allowed, only holding it leaves full screen.
  const { keyboard } = navigator as { keyboard?: { lock(keys: string[]): Promise<void> } };
  await keyboard?.lock(["Escape"]).catch(() => {});
}

async function share(game: RushlightGame, address: string): Promise<string | undefined> {
  const view = game.view();
  const query = "error" in view ? "" : new URLSearchParams({ mode: view.mode, seed: view.seed });
  // Until the first turn, the calling may be yet to choose.
  const calling = "error" in view || view.turn === 0 ? undefined : view.hero.calling;
  if (query && calling) query.set("calling", calling);
  const url = query ? `${address}?${query}` : address;
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ title: document.title, url });
      return undefined;
    } catch (error) {
      if (asError(error).name === "AbortError") return undefined; // The player thought better of it.
    }
  }
  await copyText(url);
  return `Copied a link to ${query ? "this dungeon" : "Rushlight"}.`;
}

async function importFile(game: RushlightGame): Promise<string | undefined> {
  const file = await chooseFile();
  return file && game.importData(await file.text());
}

/** The game's own switch does better in the bar, where it covers nothing and has room for a thumb. */
async function adoptSoundSwitch(game: RushlightGame): Promise<void> {
  await customElements.whenDefined("rushlight-game");
  const soundSwitch = game.shadowRoot?.querySelector("button.sound");
  if (!soundSwitch) return;
  soundSwitch.removeAttribute("tabindex");
  notice.after(soundSwitch);
}

export function setUpBar(game: RushlightGame, address: string): void {
  void adoptSoundSwitch(game);
  const textSize = new TextSize(game);
  const actions: Record<string, Action> = {
    smaller: () => textSize.smaller(),
    larger: () => textSize.larger(),
    "full-screen": toggleFullScreen,
    share: () => share(game, address),
    export: async () => saveText("rushlight-export.json", game.exportData()),
    import: () => importFile(game),
  };

  for (const [id, action] of Object.entries(actions)) {
    button(id).addEventListener("click", () => {
      action().then(tell, (error) => tell(`That could not be done: ${asError(error).message}.`));
    });
    game.addEventListener("rushlight-ready", () => {
      button(id).disabled = false;
    });
  }

  // The text size may take several presses, so only the others put a phone's menu away.
  const tools = document.getElementById("tools") as HTMLElement;
  for (const id of ["share", "export", "import"])
    button(id).addEventListener("click", () => tools.togglePopover(false));

  button("full-screen").hidden = !document.fullscreenEnabled;
  document.addEventListener("fullscreenchange", () => {
    button("full-screen").setAttribute("aria-pressed", String(document.fullscreenElement !== null));
  });
}
