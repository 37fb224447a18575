// Registers the service worker that lets this page open with no network.

/** `onUpdate` is called once a newer release has been stored for the next visit. */
export async function keepForOffline(onUpdate: () => void): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return; // Plain HTTP.

  const script = new URL("rushlight-offline.js", import.meta.url).href;
  // The narrowest scope that holds this page, whatever its host has named it.
  const scope = location.pathname.replace(/\/index\.html$/, "/");

  // Ours would take the place of a worker that the host has for this address.
  const present = await workers.getRegistration();
  const worker = present?.active ?? present?.waiting ?? present?.installing;
  if (worker && worker.scriptURL !== script) return;

  if (workers.controller) workers.addEventListener("controllerchange", onUpdate);
  const registration = await workers.register(script, { scope });
  if (worker && navigator.onLine) await registration.update();
}
