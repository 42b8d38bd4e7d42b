import { AppCache, PAGE, type AppFile } from './app-cache.ts';
import {
  BACKGROUND_HEADER,
  PHOTO_CACHE,
  UNREACHABLE,
  scopedName,
  type Command,
  type StoreReply,
} from './protocol.ts';

declare const self: ServiceWorkerGlobalScope & {
  /** The shell's files, listed by Vite. */
  __WB_MANIFEST: AppFile[];
  /** The shop's own page, manifest and icons, listed by `winnow build`. */
  WINNOW_SITE_FILES: AppFile[];
  /** Those of the shell's files that this shop has switched off. */
  WINNOW_LEFT_OUT: string[];
};

const siteUrl = self.registration.scope;
const shellFiles = self.__WB_MANIFEST.filter(({ url }) => !self.WINNOW_LEFT_OUT.includes(url));
const app = new AppCache(siteUrl, [...shellFiles, ...self.WINNOW_SITE_FILES]);

function fetchQuietly(request: Request): Promise<Response> {
  return fetch(request).catch(() => new Response(null, { status: UNREACHABLE }));
}

async function storedOr(stored: Promise<Response | undefined>, otherwise: () => Promise<Response>) {
  return (await stored.catch(() => undefined)) ?? otherwise();
}

/** Only this shop's own addresses are answered: another shop may live in a folder below it. */
function answer(request: Request): Promise<Response> | undefined {
  if (request.method !== 'GET' || !request.url.startsWith(siteUrl)) return;
  const [address] = request.url.split(/[?#]/);
  const file = app.fileAt(address === siteUrl ? siteUrl + PAGE : address);
  if (file) return storedOr(app.match(file), () => fetch(request));
  if (request.headers.has(BACKGROUND_HEADER)) return fetchQuietly(request);
  if (request.destination !== 'image') return;
  const photo = caches.match(request.url, { cacheName: scopedName(siteUrl, PHOTO_CACHE), ignoreVary: true });
  return storedOr(photo, () => fetchQuietly(request));
}

async function store(): Promise<StoreReply> {
  try {
    await app.fill();
    // A forced reload leaves its page without a service worker. A worker that is still waiting is refused.
    await self.clients.claim().catch(() => {});
    return 'stored';
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'incomplete';
  }
}

async function takeOver(): Promise<void> {
  await self.clients.claim();
  const { installing, waiting } = self.registration;
  if (!installing && !waiting) await app.dropOtherVersions();
}

self.addEventListener('install', (event) => event.waitUntil(app.fill()));

self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

self.addEventListener('message', (event) => {
  const { type } = event.data as Command;
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'STORE') event.waitUntil(store().then((reply) => event.ports[0].postMessage(reply)));
});
