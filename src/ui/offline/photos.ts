import * as v from 'valibot';
import { PHOTO_CACHE } from '../../../workers/service/protocol.ts';
import { photoListSchema } from '../../store/site.ts';
import { scoped, siteUrl } from '../storage/scope.ts';
import { choosePhotos, photoBudget } from './photo-budget.ts';
import { fetchSiteFile } from './site-files.ts';

export interface PhotoProgress {
  stored: number;
  /** Those that fit the budget. */
  total: number;
  /** All that the site has. */
  listed: number;
  done: boolean;
}

const AT_ONCE = 4;
const PROGRESS_EVERY = 25;

const addressOf = (file: string) => new URL(file, siteUrl).href;

async function readList(cache: Cache, listFile: string) {
  const stored = await cache.match(addressOf(listFile), { ignoreVary: true });
  const response = stored ?? (await fetchSiteFile(listFile));
  if (!response?.ok) throw new Error('The list of photos could not be fetched.');
  const photos = v.parse(photoListSchema, await response.clone().json());
  if (!stored) await cache.put(addressOf(listFile), response);
  return photos;
}

/** False for a photo that the site does not have. Rejects if a later attempt might do better. */
async function storePhoto(cache: Cache, url: string): Promise<boolean> {
  const response = await fetchSiteFile(url, { priority: 'low' });
  if (!response || response.status >= 500) throw new Error('The server could not be reached.');
  if (!response.ok || response.headers.get('Content-Type')?.includes('text/html')) return false;
  await cache.put(url, response);
  return true;
}

export function hasPhotoCache(): Promise<boolean> {
  return caches.has(scoped(PHOTO_CACHE));
}

/** Makes the cache hold the listed photos that fit the budget, and no others. It goes on where it left off. */
export async function storePhotos(listFile: string | null, report: (progress: PhotoProgress) => void) {
  const cache = await caches.open(scoped(PHOTO_CACHE));
  const photos = listFile ? await readList(cache, listFile) : [];
  const held = new Set((await cache.keys()).map(({ url }) => url));
  if (listFile) held.delete(addressOf(listFile));
  const heldBytes = photos.reduce((sum, { file, bytes }) => sum + (held.has(addressOf(file)) ? bytes : 0), 0);
  const budget = photoBudget(await navigator.storage.estimate(), heldBytes);
  const wanted = new Set(choosePhotos(photos, budget).map(addressOf));
  for (const url of held) if (!wanted.has(url)) await cache.delete(url, { ignoreVary: true });

  const missing = [...wanted].filter((url) => !held.has(url)).reverse();
  const total = wanted.size;
  let stored = total - missing.length;
  const listed = photos.length;
  report({ stored, total, listed, done: false });
  const lanes = await Promise.allSettled(
    Array.from({ length: AT_ONCE }, async () => {
      for (let url; (url = missing.pop());) {
        if ((await storePhoto(cache, url)) && ++stored % PROGRESS_EVERY === 0)
          report({ stored, total, listed, done: false });
      }
    }),
  );
  // Full storage is the end of the budget, not something to try again.
  const done = lanes.every(
    (lane) => lane.status === 'fulfilled' || lane.reason?.name === 'QuotaExceededError',
  );
  report({ stored, total, listed, done });
}
