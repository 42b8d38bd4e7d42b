import { digestOf } from '../src/common/digest.ts';
import type { CatalogBytes } from '../src/store/catalog-bytes.ts';
import type { Site } from '../src/store/site.ts';
import { allocateCatalog } from './catalog-file.ts';
import { damaged, fetchPart, fetchPartNow, unpack } from './fetch-part.ts';
import { PART_CACHE, scopedName } from './service/protocol.ts';

/** Over HTTP/1.1 a browser has six connections to a host. This leaves one for a part that a turn is waiting on. */
const AT_ONCE = 5;

type Part = Site['catalog']['parts'][number] & { url: string; from: number; to: number };

/**
 * A site's catalog on its way. SQLite can read it from the start: a read of a part that has not come fetches that part
 * first, so an early answer is the same as a late one. Each part is checked against this version's digest.
 */
export class CatalogDownload {
  readonly bytes: CatalogBytes;
  readonly #catalog: Site['catalog'];
  readonly #parts: Part[];
  readonly #missing: Set<Part>;
  /** The parts of an interrupted download. Without it, the download only starts over. */
  readonly #cache: Promise<Cache | undefined>;
  #finishing: Promise<void> | undefined;

  constructor(catalog: Site['catalog'], siteUrl: string) {
    const { partBytes } = catalog;
    this.bytes = allocateCatalog(catalog.bytes);
    this.#catalog = catalog;
    this.#parts = catalog.parts.map((part, at) => ({
      ...part,
      url: new URL(part.file, siteUrl).href,
      from: at * partBytes,
      to: Math.min((at + 1) * partBytes, catalog.bytes),
    }));
    this.#missing = new Set(this.#parts);
    this.#cache = (async () => caches.open(scopedName(siteUrl, PART_CACHE)))().catch(() => undefined);
    this.bytes.beforeRead = (from, to) => {
      if (!this.#missing.size) return;
      for (const part of this.#parts.slice(Math.floor(from / partBytes), Math.ceil(to / partBytes)))
        if (this.#missing.has(part)) this.#fetchNow(part);
    };
  }

  /** Takes the parts that an earlier version of the file has unchanged. */
  async reuse(earlier: Blob): Promise<void> {
    for (const part of this.#parts) {
      const contents = new Uint8Array(await earlier.slice(part.from, part.to).arrayBuffer());
      if (part.digest && digestOf(contents).startsWith(part.digest)) this.#fill(part, contents);
    }
  }

  /** Resolves once the catalog can be opened: with its first parts, or else with all. Progress runs from 0 to 1. */
  async start(isEarly: boolean, onProgress: (share: number) => void): Promise<void> {
    await this.#resume().catch(() => {});
    const first = this.#parts.filter((part) => part.first);
    return isEarly && first.length ? this.#fetchAll(first, onProgress) : this.finish(onProgress);
  }

  /** Fetches the rest. After a failure, it goes on from there. */
  finish(onProgress?: (share: number) => void): Promise<void> {
    return (this.#finishing ??= this.#fetchAll(this.#parts, onProgress)
      .then(() => {
        const isChecked = this.#parts.every(({ digest }) => digest);
        if (!isChecked && digestOf(this.bytes) !== this.#catalog.sha256) throw damaged();
      })
      .finally(() => (this.#finishing = undefined)));
  }

  async #resume(): Promise<void> {
    const cache = await this.#cache;
    const stored = new Set((await cache?.keys())?.map(({ url }) => url));
    for (const part of this.#missing) {
      const response = stored.has(part.url) ? await cache!.match(part.url) : undefined;
      if (response) this.#accept(part, new Uint8Array(await response.arrayBuffer()));
    }
  }

  async #fetchAll(parts: Part[], onProgress?: (share: number) => void): Promise<void> {
    const weightOf = (some: Part[]) => some.reduce((sum, { bytes }) => sum + bytes, 0);
    // A small part's time goes on waiting, so those come first, while the app's own files still fill the line.
    const queue = parts.filter((part) => this.#missing.has(part)).sort((a, b) => a.bytes - b.bytes);
    const total = weightOf(parts);
    let done = total - weightOf(queue);
    const work = async () => {
      for (let part = queue.shift(); part; part = queue.shift()) {
        let left = part.bytes;
        // A host that inflates a part on the way sends more than its stated size.
        const advance = (bytes: number) => {
          const step = Math.min(left, bytes);
          left -= step;
          if (step) onProgress?.((done += step) / total);
        };
        if (this.#missing.has(part)) this.#keep(part, await fetchPart(part.url, advance));
        advance(left);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => (queue.length = 0));
  }

  #fetchNow(part: Part): void {
    try {
      this.#keep(part, fetchPartNow(part.url));
    } catch {
      // SQLite is left in the middle of a read. As after a trap, the page starts a new worker, which names the cause.
      throw new WebAssembly.RuntimeError('A part of the catalog did not arrive.');
    }
  }

  #keep(part: Part, body: Uint8Array<ArrayBuffer>): void {
    this.#accept(part, body);
    this.#cache.then((cache) => cache?.put(part.url, new Response(body))).catch(() => {});
  }

  #accept(part: Part, body: Uint8Array): void {
    const contents = unpack(body, part.to - part.from);
    if (part.digest && !digestOf(contents).startsWith(part.digest)) throw damaged();
    this.#fill(part, contents);
  }

  #fill(part: Part, contents: Uint8Array): void {
    this.bytes.set(contents, part.from);
    this.#missing.delete(part);
  }
}
