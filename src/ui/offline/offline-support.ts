import { showNotice } from '../../state/notices';

/** Precaching is delayed until the first screen has loaded. */
const REGISTRATION_DELAY_MILLISECONDS = 1500;

async function registerServiceWorker(container: ServiceWorkerContainer): Promise<void> {
  // Lets the worker drop older releases, if no other tab may need them. Sent first, because `register` can resolve just
  // as an update stops this worker, and a message would restart it.
  (await container.getRegistration())?.active?.postMessage(import.meta.url);
  const registration = await container.register('./service-worker.js');
  // Registering again does not look for a new release.
  await registration.update();
}

export function enableOfflineSupport(): void {
  // Undefined over plain HTTP and in some private windows.
  const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!container) return;
  let isControlled = container.controller !== null;
  container.addEventListener('controllerchange', () => {
    if (isControlled)
      showNotice({
        topic: 'update',
        tone: 'warning',
        text: 'A new version of Hearsay is ready. This tab works on as it is until you reload it.',
        action: { label: 'Reload', run: () => location.reload() },
      });
    isControlled = true;
  });
  // Without a service worker the app works as before, only not offline.
  setTimeout(() => void registerServiceWorker(container).catch(() => {}), REGISTRATION_DELAY_MILLISECONDS);
}
