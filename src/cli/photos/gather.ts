import path from 'node:path';
import { countOf } from '../../common/format.ts';
import type { Product } from '../../analysis/product.ts';
import type { Settings } from '../settings/settings.ts';
import type { Source } from '../source/read.ts';
import { note, progress, shortList } from '../terminal.ts';
import { localPhoto } from './local.ts';
import { type Photo, PhotoFault } from './photo.ts';
import { type FetchLimits, remotePhoto } from './remote.ts';

const AT_A_TIME = 4;
const DEFAULT_SECONDS = 20;
const DEFAULT_MAX_MB = 20;
export const CACHE_FOLDER = '.winnow-photos';

/** One picture that the catalog names, with the products and variants that show it. */
interface Wanted {
  image: string;
  folder: string;
  users: { image?: string }[];
}

const isLink = (image: string) => /^https?:\/\//i.test(image);

/** Main photos before variants', the most rated first: a device with little room stores the head of the list. */
function wantedPhotos(products: Product[], runs: Source['runs'], withLinks: boolean): Wanted[] {
  const folders = runs.flatMap(({ folder, count }) => Array<string>(count).fill(folder));
  const ranked = products
    .map((product, index) => ({ product, folder: folders[index] }))
    .sort((a, b) => (b.product.rating_number ?? 0) - (a.product.rating_number ?? 0));
  const wanted = new Map<string, Wanted>();
  const add = (user: { image?: string }, folder: string) => {
    const { image } = user;
    if (!image || (isLink(image) && !withLinks)) return;
    const key = isLink(image) ? image : `${folder}\0${image}`;
    if (!wanted.has(key)) wanted.set(key, { image, folder, users: [] });
    wanted.get(key)!.users.push(user);
  };
  for (const { product, folder } of ranked) add(product, folder);
  for (const { product, folder } of ranked) product.variants?.forEach((variant) => add(variant, folder));
  return [...wanted.values()];
}

async function obtainAll(wanted: Wanted[], limits: FetchLimits): Promise<(Photo | PhotoFault)[]> {
  const outcomes: (Photo | PhotoFault)[] = [];
  const show = progress('Photos');
  let [next, done] = [0, 0];
  const work = async () => {
    while (next < wanted.length) {
      const index = next++;
      const { image, folder } = wanted[index];
      try {
        outcomes[index] = await (isLink(image) ? remotePhoto(image, limits) : localPhoto(image, folder));
      } catch (error) {
        if (error instanceof PhotoFault) outcomes[index] = error;
        else {
          next = wanted.length;
          throw error;
        }
      }
      show(++done, wanted.length);
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, work));
  return outcomes;
}

function fetchLimits(settings: Settings & { out: string }): FetchLimits {
  return {
    cacheFolder: settings.photoCache ?? path.resolve(settings.out, '..', CACHE_FOLDER),
    maxBytes: (settings.photoMaxMb ?? DEFAULT_MAX_MB) * 1e6,
    seconds: settings.photoTimeout ?? DEFAULT_SECONDS,
  };
}

/**
 * Gets the photos that the site will hold, and points the products at them. After a failure a link stays as it
 * was, and a local path is dropped, so that the page draws the product. `changed` is whether any product was touched.
 */
export async function gatherPhotos(
  products: Product[],
  runs: Source['runs'],
  settings: Settings & { out: string },
): Promise<{ photos: Photo[]; changed: boolean }> {
  const wanted = wantedPhotos(products, runs, settings.fetchPhotos ?? false);
  const outcomes = await obtainAll(wanted, fetchLimits(settings));
  const photos = new Map<string, Photo>();
  const faults: string[] = [];
  wanted.forEach(({ image, users }, index) => {
    const outcome = outcomes[index];
    if (outcome instanceof PhotoFault) {
      faults.push(`${image.slice(0, 200)}: ${outcome.message}`);
      if (!isLink(image)) for (const user of users) delete user.image;
    } else {
      photos.set(outcome.file, outcome);
      for (const user of users) user.image = outcome.file;
    }
  });
  if (faults.length > 0) {
    const remedy = settings.fetchPhotos ? ' Build again to retry only these.' : '';
    note(`Skipped ${countOf(faults.length, 'photo')}.${remedy}\n${shortList(faults, 50)}`);
  }
  if (!settings.fetchPhotos && products.some(({ image }) => image && isLink(image))) {
    note(
      'Linked photos stay on their own hosts and need a network. Add --fetch-photos to keep them in the site.',
    );
  }
  return { photos: [...photos.values()], changed: wanted.length > 0 };
}
