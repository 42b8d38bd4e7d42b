import { scopedName } from './protocol.ts';

export interface AppFile {
  url: string;
  /** Null where the name holds a hash of the contents. */
  revision: string | null;
  integrity?: string;
}

export const PAGE = 'index.html';

/**
 * One version of the app's files, in a cache that it shares with the version before and the one after. Unlike
 * Workbox's precache it can be refilled at any time, which is what lets the page say truthfully that it is stored.
 */
export class AppCache {
  readonly #name: string;
  readonly #siteUrl: string;
  readonly #files: Map<string, AppFile>;

  constructor(siteUrl: string, files: AppFile[]) {
    this.#name = scopedName(siteUrl, 'app');
    this.#siteUrl = siteUrl;
    this.#files = new Map(files.map((file) => [new URL(file.url, siteUrl).href, file]));
  }

  fileAt(url: string): AppFile | undefined {
    return this.#files.get(url);
  }

  match(file: AppFile): Promise<Response | undefined> {
    return caches.match(this.#keyOf(file), { cacheName: this.#name, ignoreVary: true });
  }

  /** Rejects unless every file ends up stored, and stores none that is not what it should be. */
  async fill(): Promise<void> {
    const cache = await caches.open(this.#name);
    const stored = new Set((await cache.keys()).map(({ url }) => url));
    const missing = [...this.#files.values()].filter((file) => !stored.has(this.#keyOf(file)));
    await Promise.all(missing.map(async (file) => cache.put(this.#keyOf(file), await this.#download(file))));
  }

  async dropOtherVersions(): Promise<void> {
    const cache = await caches.open(this.#name);
    const own = new Set([...this.#files.values()].map((file) => this.#keyOf(file)));
    const others = (await cache.keys()).filter(({ url }) => !own.has(url));
    await Promise.all(others.map((request) => cache.delete(request)));
  }

  #keyOf({ url, revision }: AppFile): string {
    const key = new URL(url, this.#siteUrl);
    if (revision) key.searchParams.set('revision', revision);
    return key.href;
  }

  async #download({ url, integrity }: AppFile): Promise<Response> {
    const response = await fetch(new URL(url, this.#siteUrl), { integrity, cache: 'no-cache' });
    const isHtml = response.headers.get('Content-Type')?.includes('text/html');
    const sound = url === PAGE ? this.#isOwnPage(await response.clone().text()) : integrity || !isHtml;
    if (!response.ok || !sound) throw new Error(`${url} did not arrive as it was built.`);
    // Some hosts redirect index.html, and a response that was redirected may not answer a navigation.
    return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
  }

  /** Hosts add their own markup to pages, so the page is known by the files that it loads, not by a digest. */
  #isOwnPage(html: string): boolean {
    const assets = html.match(/\.\/assets\/[\w.-]+/g) ?? [];
    return assets.length > 0 && assets.every((asset) => this.#files.has(new URL(asset, this.#siteUrl).href));
  }
}
