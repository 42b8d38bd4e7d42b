/** What the page and the service worker agree on. */

/** Several shops can share an origin, so every cache, database, lock and key is named for its shop's path. */
export function scopedName(siteUrl: string, name: string): string {
  return `winnow:${new URL(siteUrl).pathname}:${name}`;
}

export const PHOTO_CACHE = 'photos';
/** The parts of a catalog that have arrived, until the whole is stored. */
export const PART_CACHE = 'parts';

/**
 * Marks a request that the page can do without. With no network it is answered `UNREACHABLE` rather than left to
 * fail, since browsers log each failed request as an error and being offline is none.
 */
export const BACKGROUND_HEADER = 'Winnow-Background';
export const UNREACHABLE = 204;

/** `STORE` fetches whichever of the app's files are not stored, and is answered with a `StoreReply`. */
export type Command = { type: 'STORE' } | { type: 'SKIP_WAITING' };

export type StoreReply = 'stored' | 'full' | 'incomplete';
