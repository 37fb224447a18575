// Our own page. It runs before the element is defined, so the attributes are in place in time.
import { followLink } from "./page/arrival.js";
import { setUpBar } from "./page/bar.js";
import { tell } from "./page/notice.js";
import { GAME_WORKER, installUnderThisName, keepForOffline } from "./page/offline.js";
import type { View } from "./protocol.js";
import type { RushlightGame } from "./rushlight.js";

/** Firefox asks the player before it keeps saves for good, so wait until one is worth keeping. */
const TURNS_WORTH_KEEPING = 100;

const game = document.querySelector("rushlight-game") as RushlightGame;
const address = location.href.replace(/[?#].*/, "");

const query = new URLSearchParams(location.search);
for (const name of ["mode", "seed", "daily", "calling"]) {
  const value = query.get(name);
  if (value !== null) game.setAttribute(name, value);
}
game.setAttribute("share-url", address);
game.toggleAttribute("autofocus", window === top); // In a frame, the keys are the outer page's.
game.toggleAttribute("data-workshop", window === top);
game.toggleAttribute("sound", window === top);
document.documentElement.classList.toggle("framed", window !== top);
if (window === top) installUnderThisName().catch(() => {}); // The host may have no manifest.

// There is nothing else on the page to type into, so even a button hands the keyboard back.
window.addEventListener("focus", () => game.focus());
document.addEventListener("click", () => game.focus());

followLink(game);
setUpBar(game, address);

game.addEventListener("rushlight-theme", ({ detail: { pageColor, light } }) => {
  document.documentElement.style.setProperty("--night", pageColor);
  document.documentElement.classList.toggle("light", light);
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", pageColor);
});

// Only once the game is painted, which storing the files would slow. A frame is someone's embed.
game.addEventListener("rushlight-ready", async () => {
  if (window !== top) return;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  keepForOffline(GAME_WORKER, () => tell("A new version is ready for your next visit.")).catch(
    () => {
      // The browser forbids it, or there is no network just now. The game plays on regardless.
    },
  );
});

// Once the player has gone on to another game, a reload must not go back to the one in the address.
game.addEventListener("rushlight-ready", () => {
  const first = game.view() as Partial<View>;
  game.addEventListener("rushlight-turn", ({ detail: { mode, seed } }) => {
    if (window === top && location.search && (mode !== first.mode || seed !== first.seed))
      history.replaceState(null, "", address + location.hash);
  });
});

game.addEventListener("rushlight-turn", function askToKeepSaves({ detail }) {
  if (detail.turn < TURNS_WORTH_KEEPING) return;
  game.removeEventListener("rushlight-turn", askToKeepSaves);
  if (window === top) navigator.storage?.persist?.().catch(() => {});
});
