import type { DBSchema } from 'idb';
import type { Site } from '../../store/site.ts';
import { Database } from './database.ts';
import type { CatalogId } from './records.ts';

export interface ImportedCatalog {
  /** The SHA-256 of its first file, so the same catalog imported again finds its conversations. */
  id: string;
  /** Of its present file, once that has replaced the first. */
  sha256?: string;
  name: string;
  productCount: number;
  bytes: number;
  addedAt: number;
}

/** Which catalogs this device holds. */
export interface Shelf {
  /** The installed version of the site. */
  site: Site | null;
  /** A newer version, downloaded and verified, that has not been accepted yet. */
  next: Site | null;
  imported: ImportedCatalog[];
  activeId: CatalogId;
}

export const EMPTY_SHELF: Shelf = { site: null, next: null, imported: [], activeId: null };

interface Schema extends DBSchema {
  shelf: { key: 'shelf'; value: Shelf };
  /** Inflated SQLite files by their SHA-256. */
  files: { key: string; value: Blob };
}

export const fileOf = ({ id, sha256 = id }: ImportedCatalog): string => sha256;

function filesOn({ site, next, imported }: Shelf): (string | undefined)[] {
  return [site?.catalog.sha256, next?.catalog.sha256, ...imported.map(fileOf)];
}

export class CatalogStore extends Database<Schema> {
  constructor(name: string) {
    super(name, [
      (database) => {
        database.createObjectStore('shelf');
        database.createObjectStore('files');
      },
    ]);
  }

  async shelf(): Promise<Shelf> {
    return (await this.read((transaction) => transaction.objectStore('shelf').get('shelf'))) ?? EMPTY_SHELF;
  }

  file(sha256: string): Promise<Blob | undefined> {
    return this.read((transaction) => transaction.objectStore('files').get(sha256));
  }

  /** Whether the store has lost a file, as opposed to having had it replaced or deleted on purpose. */
  async hasLost(sha256: string): Promise<boolean> {
    const shelf = await this.shelf();
    return !shelf.site || (filesOn(shelf).includes(sha256) && !(await this.file(sha256)));
  }

  /** Changes the shelf, adds the file and drops those no longer listed as one step, which a closed tab cannot split. */
  change(change: (shelf: Shelf) => Shelf, added?: { sha256: string; file: Blob }): Promise<Shelf> {
    return this.write(async (transaction) => {
      const shelves = transaction.objectStore('shelf');
      const files = transaction.objectStore('files');
      const shelf = change((await shelves.get('shelf')) ?? EMPTY_SHELF);
      await shelves.put(shelf, 'shelf');
      const listed = filesOn(shelf);
      for (const sha256 of await files.getAllKeys()) if (!listed.includes(sha256)) await files.delete(sha256);
      if (added && listed.includes(added.sha256)) await files.put(added.file, added.sha256);
      return shelf;
    });
  }

  /** Makes the downloaded update, if there is one, the installed version. */
  acceptNext(): Promise<Shelf> {
    return this.change((shelf) => ({ ...shelf, site: shelf.next ?? shelf.site, next: null }));
  }
}
