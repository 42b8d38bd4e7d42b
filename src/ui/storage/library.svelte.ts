import { WinnowError } from '../../common/errors.ts';
import { withSpareWorker } from '../bridge/agent-worker.ts';
import type { EngineBridge } from '../bridge/engine.svelte.ts';
import { fileOf, type CatalogStore, type ImportedCatalog, type Shelf } from './catalog-store.ts';
import { refuseFor } from './faults.ts';
import { newId, type CatalogId } from './records.ts';
import { onNews, tellOtherTabs } from './tabs.ts';

/** The catalogs imported on this device. */
export class Library {
  catalogs = $state.raw<ImportedCatalog[]>([]);

  readonly #store: CatalogStore;
  readonly #engine: EngineBridge;

  constructor(store: CatalogStore, engine: EngineBridge) {
    this.#store = store;
    this.#engine = engine;
    onNews('library', () => void this.refresh());
    store.onLoss(() => void Promise.allSettled([engine.keepStored()]).then(() => this.refresh()));
    void this.refresh();
  }

  get activeId(): CatalogId {
    return this.#engine.catalogId;
  }

  async refresh(): Promise<void> {
    this.catalogs = (await this.#store.shelf().catch(() => null))?.imported ?? [];
  }

  named(name: string): ImportedCatalog | undefined {
    return this.catalogs.find((entry) => entry.name.toLowerCase() === name.toLowerCase());
  }

  /**
   * Stores a catalog file, gzipped or not, once it has been seen to open. The open shop is left as it is. A catalog
   * that it replaces lends it its id, and with that its conversations and saved products.
   */
  add(givenName: string, contents: Uint8Array | Blob, replaces = false): Promise<ImportedCatalog> {
    return withSpareWorker(async (worker) => {
      const { productCount } = await worker.open(new Blob([contents as BlobPart]));
      const [sha256, file] = await Promise.all([worker.digest(), worker.file()]);
      const earlier =
        (replaces && this.named(givenName)) || this.catalogs.find((one) => fileOf(one) === sha256);
      const id = earlier?.id ?? (this.catalogs.some((one) => one.id === sha256) ? newId() : sha256);
      let name = givenName;
      for (let count = 2; (this.named(name)?.id ?? id) !== id; count++) name = `${givenName} (${count})`;
      const entry = { id, sha256, name, productCount, bytes: file.size, addedAt: Date.now() };
      const list = (shelf: Shelf) => ({ ...shelf, imported: [...without(shelf, id), entry] });
      this.#show(
        await this.#store.change(list, { sha256, file }).catch(refuseFor('The catalog was not stored.')),
      );
      return entry;
    });
  }

  async switchTo(activeId: CatalogId): Promise<void> {
    await this.#engine.switchTo(activeId);
    // Unrecorded, the switch still holds until the next reload.
    await this.#store.change((shelf) => ({ ...shelf, activeId })).catch(() => {});
  }

  async file(id: CatalogId): Promise<File> {
    const entry = this.catalogs.find((one) => one.id === id);
    const name = entry?.name ?? this.#engine.site?.name;
    const sha256 = entry ? fileOf(entry) : (id ?? this.#engine.site?.catalog.sha256 ?? '');
    const file = id === this.activeId ? await this.#engine.file() : await this.#store.file(sha256);
    if (!file) throw new WinnowError('That catalog is no longer on this device. Open or import it again.');
    const stem = name?.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'catalog';
    return new File([file], `${stem}.sqlite`, { type: 'application/vnd.sqlite3' });
  }

  /** Its conversations and saved products are kept, and come back if it is imported again. */
  async remove(id: string): Promise<void> {
    if (id === this.activeId) await this.switchTo(null);
    const unlist = (shelf: Shelf) => ({
      ...shelf,
      imported: without(shelf, id),
      activeId: shelf.activeId === id ? null : shelf.activeId,
    });
    this.#show(await this.#store.change(unlist).catch(refuseFor('The catalog was not deleted.')));
  }

  /** Deletes every imported catalog. */
  async erase(): Promise<void> {
    await this.leaveImported();
    // Full storage refuses a write, so none is made for nothing.
    if (!(await this.#store.shelf()).imported.length) return;
    this.#show(await this.#store.change((shelf) => ({ ...shelf, imported: [], activeId: null })));
  }

  async leaveImported(): Promise<void> {
    if (this.activeId !== null) await this.#engine.switchTo(null);
  }

  #show(shelf: Shelf): void {
    this.catalogs = shelf.imported;
    tellOtherTabs('library');
  }
}

function without(shelf: Shelf, id: string): ImportedCatalog[] {
  return shelf.imported.filter((entry) => entry.id !== id);
}
