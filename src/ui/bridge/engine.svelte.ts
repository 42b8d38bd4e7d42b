import type { Shop } from '../../assistant/api.ts';
import type { ShopInfo } from '../../assistant/view.ts';
import type { Site } from '../../store/site.ts';
import { WinnowError, messageOf } from '../../common/errors.ts';
import type { CatalogStore, ImportedCatalog } from '../storage/catalog-store.ts';
import type { CatalogId } from '../storage/records.ts';
import { forwarding, startAgentWorker, type AgentApi } from './agent-worker.ts';
import { WorkerStopped } from '../../../workers/connection.ts';
import {
  digestOf,
  keepStored,
  launch,
  relaunch,
  shelfAtStart,
  type Observer,
  type Progress,
  type Running,
} from './launch.ts';
import { Queue } from './queue.ts';
import { until } from './reactions.svelte.ts';

/** A turn takes milliseconds. A worker that is silent for this long is stuck. */
const PATIENCE_MS = 20_000;
/** Unless the device is just very slow, which the second try allows for. */
const SECOND_PATIENCE_MS = 120_000;
const STARTING: Progress = { step: 'starting', loaded: 0, total: 0 };
const UNOBSERVED: Observer = { onSite() {}, onProgress() {}, isWaiting: false };

/** The agent worker and its catalog: started at once, and replaced when it dies or the catalog changes. */
export class EngineBridge {
  status = $state<'loading' | 'ready' | 'failed'>('loading');
  progress = $state.raw(STARTING);
  error = $state<string | null>(null);
  /** Why the site's own catalog is open instead of the imported one that was in use. */
  notice = $state<string | null>(null);
  site = $state.raw<Site | null>(null);
  info = $state.raw<ShopInfo | null>(null);
  /** The open catalog, unless it is the site's own. */
  imported = $state.raw<ImportedCatalog | null>(null);
  /** The SHA-256 of the open catalog's file. */
  edition = $state('');

  readonly shop = forwarding<Shop>((method, parameters) => this.call((api) => api.shop(method, parameters)));

  readonly #store: CatalogStore;
  readonly #opensImported: boolean;
  /** One worker starts at a time. */
  readonly #changes = new Queue();
  #running: Running | null = null;

  constructor(store: CatalogStore, opensImported: boolean) {
    this.#opensImported = opensImported;
    this.#store = store;
    void this.#changes.add(() => this.#start());
    addEventListener('online', () => this.retry());
  }

  get catalogId(): CatalogId {
    return this.imported?.id ?? null;
  }

  get mayImport(): boolean {
    return this.#opensImported && (this.site?.allowImport ?? false);
  }

  /** Rejects if the start fails. */
  async ready(): Promise<void> {
    await until(() => this.status !== 'loading');
    if (this.status === 'failed') throw new WinnowError(this.error ?? undefined);
  }

  retry(): void {
    if (this.status !== 'failed') return;
    this.status = 'loading';
    this.error = null;
    this.progress = STARTING;
    void this.#changes.add(() => this.#start());
  }

  /** If the worker dies, the work is run once more in a new one. `api` is the same for as long as the worker is. */
  async call<Result>(work: (api: AgentApi) => Promise<Result>): Promise<Result> {
    try {
      return await (await this.#live()).worker.call(work, PATIENCE_MS);
    } catch (error) {
      if (!(error instanceof WorkerStopped)) throw error;
      return (await this.#live()).worker.call(work, SECOND_PATIENCE_MS);
    }
  }

  /** The open catalog's file. */
  async file(): Promise<Blob> {
    await this.ready();
    const stored = await this.#store.file(digestOf(this.#running!)).catch(() => undefined);
    // With no limit on the wait, as the download may still be going on.
    return stored ?? (await this.#live()).worker.call((api) => api.file());
  }

  /** Opens the installed version of a catalog. The open one serves until then, and stays if that fails. */
  switchTo(id: CatalogId): Promise<void> {
    return this.#changes.add(async () => {
      this.#adopt(await launch(this.#store, id, UNOBSERVED));
      this.notice = null;
    });
  }

  /** Rejects unless the open catalog ends up in the store. */
  async keepStored(): Promise<void> {
    await this.#live();
    await this.#changes.add(() => keepStored(this.#store, this.#running!));
  }

  async #start(): Promise<void> {
    const observer: Observer = {
      onSite: (site) => (this.site = site),
      onProgress: (progress) => (this.progress = progress),
      isWaiting: true,
    };
    try {
      const worker = startAgentWorker();
      const { site, activeId } = await shelfAtStart(this.#store);
      const id = this.#opensImported && site?.allowImport ? activeId : null;
      const running = await launch(this.#store, id, observer, worker).catch((error: unknown) => {
        if (id === null) throw error;
        this.notice = messageOf(error);
        return launch(this.#store, null, observer);
      });
      this.#adopt(running);
    } catch (error) {
      this.#fail(error);
    }
  }

  async #live(): Promise<Running> {
    await this.ready();
    if (this.#running!.worker.closed) await this.#changes.add(() => this.#revive());
    await this.ready();
    return this.#running!;
  }

  async #revive(): Promise<void> {
    const dead = this.#running!;
    if (!dead.worker.closed || this.status !== 'ready') return;
    const { unstored } = dead;
    const reopening = unstored
      ? relaunch({ ...dead, unstored })
      : launch(this.#store, this.catalogId, UNOBSERVED);
    await reopening.then(
      (running) => this.#adopt(running),
      (error: unknown) => this.#fail(error),
    );
  }

  #adopt(running: Running): void {
    const previous = this.#running;
    this.#running = running;
    previous?.worker.close();
    this.site = running.site;
    this.imported = running.imported;
    this.edition = digestOf(running);
    // A new worker on the same catalog is no news to the page.
    if (!previous || digestOf(previous) !== digestOf(running)) this.info = running.info;
    this.error = null;
    this.status = 'ready';
  }

  #fail(error: unknown): void {
    this.error = messageOf(error);
    this.status = 'failed';
  }
}
