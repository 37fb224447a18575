// The bar of buttons beside the game.
import { asError } from "../core/load.js";
import { chooseFile, copyText, saveText } from "../element/transfer.js";
import { linkIn } from "../link.js";
import type { RushlightGame } from "../rushlight.js";
import { notice, tell, tellFailure } from "./notice.js";
import { TextSize } from "./text-size.js";

/** What a button does. It may return a sentence for the player. */
type Action = () => Promise<string | undefined>;

const button = (id: string): HTMLButtonElement => document.getElementById(id) as HTMLButtonElement;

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

function whatToShare(game: RushlightGame, address: string): { url: string; what: string } {
  const link = linkIn(location.hash);
  if (link)
    return {
      url: address + location.hash,
      what: link.kind === "level" ? "this adventure" : "this run",
    };
  const view = game.view();
  // A mode and a seed would not lead to an adventure.
  if ("error" in view || view.chapter) return { url: address, what: "Rushlight" };
  const query = new URLSearchParams({ mode: view.mode, seed: view.seed });
  // Until the first turn, the calling may be yet to choose.
  if (view.turn > 0 && view.hero.calling) query.set("calling", view.hero.calling);
  return { url: `${address}?${query}`, what: "this dungeon" };
}

async function share(game: RushlightGame, address: string): Promise<string | undefined> {
  const { url, what } = whatToShare(game, address);
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share({ title: document.title, url });
      return undefined;
    } catch (error) {
      if (asError(error).name === "AbortError") return undefined; // The player thought better of it.
    }
  }
  await copyText(url);
  return `Copied a link to ${what}.`;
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
      action().then(tell, tellFailure);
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
