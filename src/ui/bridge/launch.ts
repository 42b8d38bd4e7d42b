import { proxy } from 'comlink';
import type { AgentWorker } from '../../../workers/agent.ts';
import { PART_CACHE, scopedName } from '../../../workers/service/protocol.ts';
import type { ShopInfo } from '../../assistant/view.ts';
import type { Site } from '../../store/site.ts';
import { WinnowError, messageOf } from '../../common/errors.ts';
import { fetchSite } from '../offline/site-files.ts';
import {
  EMPTY_SHELF,
  fileOf,
  type CatalogStore,
  type ImportedCatalog,
  type Shelf,
} from '../storage/catalog-store.ts';
import type { CatalogId } from '../storage/records.ts';
import { siteUrl } from '../storage/scope.ts';
import { tellOtherTabs } from '../storage/tabs.ts';
import { startAgentWorker } from './agent-worker.ts';
import type { Connection } from '../../../workers/connection.ts';

export interface Progress {
  step: 'starting' | 'downloading' | 'opening';
  /** Bytes of the download. */
  loaded: number;
  total: number;
}

export interface Observer {
  onSite(site: Site): void;
  onProgress(progress: Progress): void;
  /** A shopper is waiting, so the catalog is opened before all of it has come. */
  isWaiting: boolean;
}

/** A worker with a catalog open in it. */
export interface Running {
  worker: Connection<AgentWorker>;
  site: Site;
  /** Null when the catalog is the site's own. */
  imported: ImportedCatalog | null;
  info: ShopInfo;
  /** It came from the network, and is not in the store yet. */
  isNew: boolean;
  /** The catalog's file while it is whole but not in the store, to start another worker from. */
  unstored: Blob | null;
}

type Opened = Omit<Running, 'worker'>;
type Worker = Running['worker'];

export function digestOf({ imported, site }: Running): string {
  return imported ? fileOf(imported) : site.catalog.sha256;
}

/** A fresh start takes up an update that was offered earlier, as no conversation is there to be interrupted. */
export async function shelfAtStart(store: CatalogStore): Promise<Shelf> {
  const shelf = await store.shelf().catch(() => EMPTY_SHELF);
  if (!shelf.next) return shelf;
  const updated = await store.acceptNext().catch(() => shelf);
  tellOtherTabs('site');
  return updated;
}

async function openStored(
  worker: Worker,
  store: CatalogStore,
  sha256: string,
  catalog?: Site['catalog'],
): Promise<ShopInfo> {
  const file = await store.file(sha256);
  if (!file) throw new WinnowError('It is no longer on this device.');
  return worker.call((api) => api.open(file, catalog));
}

async function download(worker: Worker, observer: Observer): Promise<Opened> {
  const site = await fetchSite();
  observer.onSite(site);
  const { isWaiting: isEarly } = observer;
  const first = site.catalog.parts.filter((part) => isEarly && part.first);
  const total = (first.length ? first : site.catalog.parts).reduce((sum, part) => sum + part.bytes, 0);
  const report = (share: number) =>
    observer.onProgress({
      step: share < 1 ? 'downloading' : 'opening',
      loaded: Math.round(share * total),
      total,
    });
  report(0);
  const info = await worker.call((api) => api.download(site.catalog, siteUrl, { isEarly }, proxy(report)));
  return { site, imported: null, info, isNew: true, unstored: null };
}

async function open(worker: Worker, store: CatalogStore, id: CatalogId, observer: Observer): Promise<Opened> {
  const { site, imported } = await store.shelf().catch(() => EMPTY_SHELF);
  if (site) {
    observer.onSite(site);
    observer.onProgress({ step: 'opening', loaded: 0, total: 0 });
  }
  if (id === null) {
    // A stored copy that is missing or will not open is simply downloaded again.
    const info =
      site && (await openStored(worker, store, site.catalog.sha256, site.catalog).catch(() => null));
    return info ? { site, imported: null, info, isNew: false, unstored: null } : download(worker, observer);
  }
  const entry = imported.find((catalog) => catalog.id === id) ?? null;
  try {
    const info = await openStored(worker, store, entry ? fileOf(entry) : id);
    return { site: site ?? (await fetchSite()), imported: entry, info, isNew: false, unstored: null };
  } catch (cause) {
    const name = entry ? `The catalog “${entry.name}”` : 'That catalog';
    throw new WinnowError(`${name} could not be opened. ${messageOf(cause)} Import it again.`, { cause });
  }
}

async function closingOnFailure(worker: Worker, opening: Promise<Opened>): Promise<Running> {
  try {
    return { worker, ...(await opening) };
  } catch (error) {
    worker.close();
    throw error;
  }
}

/** Opens a catalog from the store, or failing that the site's own from the network. */
export function launch(store: CatalogStore, id: CatalogId, observer: Observer, worker = startAgentWorker()) {
  return closingOnFailure(worker, open(worker, store, id, observer));
}

/** Opens the same catalog in a new worker, from the file that could not be stored. */
export function relaunch({ site, imported, unstored }: Running & { unstored: Blob }): Promise<Running> {
  const worker = startAgentWorker();
  const opening = worker
    .call((api) => api.open(unstored))
    .then((info) => ({ site, imported, info, isNew: true, unstored }));
  return closingOnFailure(worker, opening);
}

/** Call it once the whole file is stored. */
export async function dropParts(): Promise<void> {
  await globalThis.caches?.delete(scopedName(siteUrl, PART_CACHE)).catch(() => {});
}

/** Stores the open catalog unless it is there: after its download, and after storage has been cleared. */
export async function keepStored(store: CatalogStore, running: Running): Promise<void> {
  const { site, imported, worker } = running;
  if (!running.unstored) {
    if (!running.isNew && !(await store.hasLost(digestOf(running)))) return;
    // Comlink keeps only an error's message, and this one is about the download, not the store.
    running.unstored = await worker
      .call((api) => api.file())
      .catch((cause: unknown) => Promise.reject(new WinnowError(messageOf(cause), { cause })));
  }
  const list = (shelf: Shelf): Shelf => {
    if (!imported) return { ...shelf, site };
    const others = shelf.imported.filter(({ id }) => id !== imported.id);
    return { ...shelf, site, imported: [...others, imported], activeId: imported.id };
  };
  await store.change(list, { sha256: digestOf(running), file: running.unstored! });
  Object.assign(running, { isNew: false, unstored: null });
  await dropParts();
}
