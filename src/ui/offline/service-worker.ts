// Each release has its own cache. A new release activates immediately, so a reload gets it, while old caches are
// retained as long as an open tab may still load a view or a language from them.
import { hashText } from '../../core/utils/hash';

interface ExtendableEvent extends Event {
  waitUntil(promise: Promise<unknown>): void;
}

interface ServiceWorkerEvents {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & { data: unknown };
  fetch: Event & { request: Request; respondWith(response: Promise<Response>): void };
}

// TypeScript's own types for service workers cannot be used in one project with the page's.
declare const self: {
  /** Filled in by the build. A file without a revision has a hash in its name. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof ServiceWorkerEvents>(
    type: Type,
    listener: (event: ServiceWorkerEvents[Type]) => void,
  ): void;
};

const { scope } = self.registration;
const APP_FILES = self.__WB_MANIFEST.map(({ url, revision }) => ({ url: new URL(url, scope).href, revision }));
const INDEX_URL = new URL('index.html', scope).href;

/** Other apps, and other copies of this one, may share the origin. */
const CACHE_PREFIX = `hearsay ${scope} `;
const CACHE_NAME = CACHE_PREFIX + hashText(JSON.stringify(APP_FILES)).toString(36);

const ACTIVATION_RETRY_MILLISECONDS = 3000;

async function fetchFile({ url, revision }: (typeof APP_FILES)[number]): Promise<Response> {
  const cachedResponse = revision === null && (await caches.match(url));
  if (cachedResponse) return cachedResponse;
  const response = await fetch(url, { cache: revision === null ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${url} could not be fetched.`);
  // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** The part of a dictionary's `url` that is the same in every release; undefined for any other file. */
const getDictionaryName = (url: string): string | undefined => /(?<=dictionary-)[a-z]+(?=[^/]*$)/.exec(url)?.[0];

async function listOldCacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
}

/** Dictionaries are large, so one is precached only if an older release had stored it. */
async function precacheFiles(): Promise<void> {
  const oldRequests = await Promise.all(
    (await listOldCacheNames()).map(async (name) => (await caches.open(name)).keys()),
  );
  const storedDictionaryNames = new Set(oldRequests.flat().map(({ url }) => getDictionaryName(url)));
  const files = APP_FILES.filter(({ url }) => {
    const dictionaryName = getDictionaryName(url);
    return dictionaryName === undefined || storedDictionaryNames.has(dictionaryName);
  });
  const cache = await caches.open(CACHE_NAME);
  await Promise.all(files.map(async (file) => cache.put(file.url, await fetchFile(file))));
}

/**
 * Chromium activates this worker once the old one has stopped. A request that arrives while it stops restarts it, and
 * this worker then stays waiting unless it calls `skipWaiting` again.
 */
async function installRelease(): Promise<void> {
  await precacheFiles();
  await self.skipWaiting();
  setTimeout(() => void self.skipWaiting(), ACTIVATION_RETRY_MILLISECONDS);
}

async function handleFetch(request: Request, url: string): Promise<Response> {
  const cached =
    (await caches.match(url, { cacheName: CACHE_NAME, ignoreVary: true })) ??
    (await caches.match(url, { ignoreVary: true }));
  if (cached) return cached;
  const response = await fetch(request);
  // A dictionary is stored on first use. A full storage must not fail the request.
  if (response.ok && getDictionaryName(url) !== undefined) {
    const copy = response.clone();
    await caches
      .open(CACHE_NAME)
      .then((cache) => cache.put(url, copy))
      .catch(() => {});
  }
  return response;
}

/** `scriptUrl` is the URL of the script that a page has just started. */
async function deleteOldCaches(scriptUrl: unknown): Promise<void> {
  const tabs = (await self.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => url.startsWith(scope));
  // A newer release's cache is not an old one.
  const isUpdating = Boolean(self.registration.installing ?? self.registration.waiting);
  if (tabs.length > 1 || isUpdating || !APP_FILES.some(({ url }) => url === scriptUrl)) return;
  await Promise.all((await listOldCacheNames()).map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(installRelease()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(deleteOldCaches(event.data)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, '');
  const file = url === scope ? INDEX_URL : url;
  const isAppFile = file.startsWith(`${scope}assets/`) || APP_FILES.some((entry) => entry.url === file);
  if (request.method === 'GET' && isAppFile) event.respondWith(handleFetch(request, file));
});
