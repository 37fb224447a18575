// Opens the adventure or the run that the address holds.
import { asError } from "../core/load.js";
import { type Link, linkIn, textOf } from "../link.js";
import type { RushlightGame } from "../rushlight.js";

function refuse(game: RushlightGame, error: unknown): void {
  const refusal = document.getElementById("refusal") as HTMLElement;
  game.remove();
  refusal.hidden = false;
  refusal.querySelector("p")?.replaceChildren(asError(error).message);
}

async function playLevel(game: RushlightGame, link: Link): Promise<void> {
  const workshop = document.getElementById("workshop") as HTMLAnchorElement;
  Object.assign(workshop, { hash: location.hash, title: "Open this adventure in the editor" });
  workshop.querySelector("span")?.replaceChildren("Open in the editor");
  document.getElementById("notice")?.after(workshop); // Out of a phone's menu.
  const place = game.parentElement;
  game.remove(); // On the page, it would begin without its level.
  const level = document.createElement("script");
  Object.assign(level, { type: "text/plain", title: "this link", text: await textOf(link) });
  const advice = Object.assign(document.createElement("p"), { slot: "failure" });
  advice.textContent = "If its author could play it, the link was damaged on the way.";
  game.prepend(level, advice);
  place?.prepend(game);
}

async function watchRun(game: RushlightGame, link: Link): Promise<void> {
  const [text] = await Promise.all([textOf(link), customElements.whenDefined("rushlight-game")]);
  // An export would be merged into the player's data, unasked.
  if (!text.startsWith("rushlight run ")) throw new Error("This link does not hold a run.");
  await game.ready;
  game.importData(text);
  // Once the viewer has a game of their own, a reload must not go back to watching.
  const forgetLink = (): void => history.replaceState(null, "", location.href.replace(/#.*/, ""));
  game.addEventListener("rushlight-turn", forgetLink, { once: true });
}

function offerTheWholeGame(): void {
  const name = document.querySelector("h1") as HTMLElement;
  const home = Object.assign(document.createElement("a"), { href: "?", title: "The whole game" });
  home.append(...name.childNodes);
  name.append(home);
}

/** Call it before the element is defined. */
export function followLink(game: RushlightGame): void {
  // Another link, pasted into the same tab, loads no page by itself.
  window.addEventListener("hashchange", () => location.reload());
  const link = linkIn(location.hash);
  if (!link) return;
  if (window === top) offerTheWholeGame();
  const open = link.kind === "level" ? playLevel : watchRun;
  open(game, link).catch((error: unknown) => refuse(game, error));
}
