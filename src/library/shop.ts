import { openIfCurrent } from '../../catalog/open.ts';
import type { Product } from '../analysis/product.ts';
import type { Shop as PageShop } from '../assistant/api.ts';
import { shopOf } from '../assistant/shop.ts';
import type { Profile } from '../assistant/view.ts';
import { WinnowError } from '../common/errors.ts';
import { gunzipIfNeeded } from '../common/gzip.ts';
import { createEngine } from '../compose.ts';
import type { Catalog } from '../store/catalog.ts';
import { loadSqlite, type Sqlite } from '../store/sqlite.ts';
import { chatOn, type Chat, type Result, type SavedChat } from './chat.ts';

export interface OpenOptions {
  /**
   * For Winnow's own hosts, which load SQLite in their own way, and hand their bytes over with no copy.
   * @internal
   */
  sqlite?: Sqlite;
  /** The time by which sales are judged, in milliseconds. By default, `Date.now`. */
  now?: () => number;
}

export interface ChatOptions {
  /** What `chat.save()` gave. */
  saved?: SavedChat | null;
  /** Likes and dislikes. They only order products that match equally. */
  profile?: Profile;
}

export interface Shop {
  /** The number of products. */
  readonly size: number;
  /** ISO 4217. */
  readonly currency: string;
  /** Answers one message, and keeps nothing. */
  search(message: string): Promise<Result>;
  /** Starts a conversation, or goes on with a saved one. */
  converse(options?: ChatOptions): Chat;
  /** A product as it was imported, or null if the catalog has none of that id. */
  product(id: string): Promise<Product | null>;
  /** The text typed so far, with its last words completed from the catalog's. */
  suggest(text: string): Promise<string[]>;
  /** Frees the catalog's memory. */
  close(): void;
  /** @internal */
  readonly catalog: Catalog;
  /**
   * The same engine for a page in another thread, which knows a conversation by its id.
   * @internal
   */
  readonly page: PageShop;
}

async function bytesOf(file: unknown): Promise<Uint8Array> {
  if (file instanceof Blob) return new Uint8Array(await file.arrayBuffer());
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  // SQLite keeps a `slice` of what it is given, and a Buffer's is no copy.
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  const advice = Array.isArray(file)
    ? 'Make one from rows with buildCatalog, from "winnow/catalog".'
    : 'Read or fetch the file first, and await that.';
  throw new WinnowError(
    `Give openShop the bytes of a catalog file, as a Uint8Array, an ArrayBuffer or a Blob. ${advice}`,
  );
}

/** Opens a catalog file, gzipped or not. */
export async function openShop(
  file: Uint8Array | ArrayBuffer | Blob,
  options: OpenOptions = {},
): Promise<Shop> {
  const given = options.sqlite ? (file as Uint8Array) : await bytesOf(file);
  const [sqlite, bytes] = await Promise.all([
    options.sqlite ?? loadSqlite(),
    gunzipIfNeeded(given, 'The catalog file'),
  ]);
  // The builder is loaded only for a file that another version of Winnow indexed.
  const catalog =
    (await openIfCurrent(sqlite, bytes, options.now)) ??
    (await import('../../catalog/load.ts')).loadCatalog(sqlite, bytes, options.now);
  const engine = createEngine(catalog);
  const page = shopOf(engine);
  let isOpen = true;
  function checkOpen(): void {
    if (!isOpen) throw new WinnowError('This shop is closed. Open it again with openShop.');
  }
  function converse(chat: ChatOptions = {}): Chat {
    checkOpen();
    const unknown = Object.keys(chat ?? {}).find((name) => name !== 'saved' && name !== 'profile');
    if (unknown) throw new WinnowError(`converse takes { saved, profile }, and has no option "${unknown}".`);
    return chatOn(engine, checkOpen, chat?.saved, chat?.profile);
  }
  return {
    size: catalog.size,
    currency: catalog.currency,
    search: async (message) => converse().say(message),
    converse,
    async product(id) {
      checkOpen();
      const row = catalog.rowOf(String(id));
      return row < 0 ? null : structuredClone(catalog.product(row));
    },
    async suggest(text) {
      checkOpen();
      if (typeof text !== 'string') throw new WinnowError('Give suggest the text typed so far.');
      return page.suggest(text);
    },
    close() {
      if (isOpen) catalog.close();
      isOpen = false;
    },
    catalog,
    page,
  };
}
