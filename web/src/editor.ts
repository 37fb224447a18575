// The workshop's page.
import { createInstance } from "./core/instance.js";
import { asError } from "./core/load.js";
import { Workshop } from "./core/workshop.js";
import { ADDITIONS } from "./editor/additions.js";
import { Bench } from "./editor/bench.js";
import { byId } from "./editor/dom.js";
import { setUpChooser } from "./editor/drafts/chooser.js";
import { allDrafts } from "./editor/drafts/shelf.js";
import { FIRST_DRAFT } from "./editor/drafts/starters.js";
import { setUpHelp } from "./editor/help.js";
import { setUpPanes } from "./editor/panes.js";
import { Preview } from "./editor/preview.js";
import { setUpSharing } from "./editor/sharing.js";
import { TILE_IDS } from "./element/fonts.js";
import { compiledModule } from "./element/module.js";
import { linkIn, textOf } from "./link.js";
import { tell } from "./page/notice.js";
import { keepForOffline, WORKSHOP_WORKER } from "./page/offline.js";
import type { RushlightGame } from "./rushlight.js";
import "./rushlight.js";

/** That of the link in the address, or else the one that this tab had open, or else the latest. */
async function openFirstDraft(bench: Bench): Promise<void> {
  const link = linkIn(location.hash);
  const linked =
    link?.kind === "level"
      ? await textOf(link).catch((error) => tell(asError(error).message))
      : undefined;
  if (typeof linked === "string") return bench.openText(linked);
  if (bench.draftId) return;
  const drafts = await allDrafts().catch(() => []);
  const draft = drafts.find(({ id }) => id === history.state?.draft) ?? drafts[0];
  return draft ? bench.openDraft(draft) : bench.openText(FIRST_DRAFT);
}

async function start(): Promise<void> {
  setUpPanes();
  const game = byId<RushlightGame>("game");
  const [wasm] = await Promise.all([compiledModule().then(createInstance), game.ready]);
  const workshop = new Workshop(wasm, TILE_IDS);
  const names = workshop.names();
  const bench = new Bench(workshop, names, new Preview(game));
  await openFirstDraft(bench);

  setUpChooser(workshop, bench);
  setUpSharing(
    workshop,
    () => bench.work(),
    () => bench.playableWork(),
  );
  setUpHelp(names);
  byId("play-level").addEventListener("click", () => bench.play({ pages: true }));
  byId("play-all").addEventListener("click", () => bench.play({ depth: 1, pages: true }));
  for (const [name, addition] of Object.entries(ADDITIONS))
    document
      .querySelector(`[data-add="${name}"]`)
      ?.addEventListener("click", () => bench.add(addition));
  window.addEventListener("hashchange", () => openFirstDraft(bench));
  byId("loading").remove();

  keepForOffline(WORKSHOP_WORKER, () => tell("A new version is ready for your next visit.")).catch(
    () => {
      // The browser forbids it, or there is no network just now.
    },
  );
}

start().catch((error: unknown) => {
  byId("loading").textContent = `The workshop cannot open: ${asError(error).message}.`;
});
