// This page as an app: its manifest, and the service worker that lets it open with no network.

/** The workshop has a worker of its own, so that players do not download it. */
export const GAME_WORKER = "rushlight-offline.js";
export const WORKSHOP_WORKER = "editor-offline.js";

const beside = (name: string): string => new URL(name, import.meta.url).href;

/** The narrowest scope that holds this page, whatever its host has named it. */
const scope = location.pathname.replace(/\/index\.html$/, "/");
const isRenamed = !scope.endsWith("/");

/** The manifest has the app open the folder, so a page that has been renamed makes its own. */
export async function installUnderThisName(): Promise<void> {
  const link = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  if (!isRenamed || !link) return;
  const { href } = link;
  link.removeAttribute("href");
  const manifest: { start_url: string; icons: { src: string }[] } = await (
    await fetch(href)
  ).json();
  if (manifest.start_url === "./") manifest.start_url = location.origin + scope;
  manifest.start_url = new URL(manifest.start_url, href).href;
  for (const icon of manifest.icons) icon.src = new URL(icon.src, href).href;
  link.href = URL.createObjectURL(new Blob([JSON.stringify(manifest)]));
}

/** `onUpdate` is called once a newer release has been stored for the next visit. */
export async function keepForOffline(name: string, onUpdate: () => void): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return; // Plain HTTP.

  // Ours would take the place of a worker that the host has for this address.
  const present = await workers.getRegistration();
  const worker = (present?.active ?? present?.waiting ?? present?.installing)?.scriptURL;
  const script = beside(name);
  if (worker && worker !== script && worker !== beside(GAME_WORKER)) return;

  if (workers.controller?.scriptURL === script)
    workers.addEventListener("controllerchange", onUpdate);
  const registration = await workers.register(script, { scope });
  // The examples are then outside the worker's scope, so it answers for them at this address.
  if (isRenamed) {
    workers.ready.then(() => document.getElementById("embed")?.setAttribute("href", "?embeds"));
  }
  if (worker === script && navigator.onLine) await registration.update();
}
