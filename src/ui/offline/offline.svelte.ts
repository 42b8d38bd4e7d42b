import { WinnowError } from '../../common/errors.ts';
import type { EngineBridge } from '../bridge/engine.svelte.ts';
import { until, whenever } from '../bridge/reactions.svelte.ts';
import type { CatalogStore } from '../storage/catalog-store.ts';
import { explainStorageFault } from '../storage/faults.ts';
import { inOneTab } from '../storage/scope.ts';
import { hasPhotoCache, storePhotos, type PhotoProgress } from './photos.ts';
import { coalescing, repeatWhileInUse } from './recurring.ts';
import type { ServiceWorkerBridge } from './service-worker.svelte.ts';

/** No event says that a cache has been emptied, so it is looked at this often. */
const CHECK_EVERY_MS = 60_000;

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Keeps the app, the catalog and the photos stored, and says whether they are. */
export class Offline {
  status = $state<'preparing' | 'ready' | 'unavailable'>('preparing');
  reason = $state<string | null>(null);
  online = $state(navigator.onLine);
  /** The browser has promised not to clear the shop's storage to make room. */
  persisted = $state(false);
  photos = $state.raw<PhotoProgress>({ stored: 0, total: 0, listed: 0, done: false });

  readonly #engine: EngineBridge;
  readonly #serviceWorker: ServiceWorkerBridge;
  readonly #caughtUp: Promise<unknown>;
  readonly #check = coalescing(() => this.#store());
  readonly #checkPhotos = coalescing(() => this.#storePhotos());
  #installPrompt = $state.raw<InstallPrompt | null>(null);
  /** The list that `photos` is about. */
  #photoList = $state<string | null>();

  constructor(
    engine: EngineBridge,
    catalogs: CatalogStore,
    serviceWorker: ServiceWorkerBridge,
    caughtUp: Promise<unknown>,
  ) {
    this.#caughtUp = caughtUp;
    this.#engine = engine;
    this.#serviceWorker = serviceWorker;
    whenever(() => (engine.status === 'ready' ? engine.site : null), this.#check);
    repeatWhileInUse(this.#check, CHECK_EVERY_MS);
    catalogs.onLoss(() => {
      this.status = 'preparing';
      void this.#check();
    });
    for (const event of ['online', 'offline'])
      addEventListener(event, () => (this.online = navigator.onLine));
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#installPrompt = event as InstallPrompt;
    });
    addEventListener('appinstalled', () => {
      this.#installPrompt = null;
      // Browsers grant it more readily to an installed app.
      void this.#persist();
    });
    void until(() => this.status === 'ready' && serviceWorker.mayInstall).then(() => this.#persist());
  }

  /** How many of the catalog's photos would show with no network. Those on other origins are never stored. */
  get photoCover(): 'all' | 'some' | 'none' {
    const { site, info, imported } = this.#engine;
    const samples = info?.categories.map(({ sample }) => sample.image) ?? [];
    const hasRemote = samples.some((image) => /^https?:/i.test(image ?? ''));
    if (imported || !site?.photos) return hasRemote ? 'none' : 'all';
    const { stored, listed } = this.photos;
    if (!stored || this.#photoList !== site.photos) return 'none';
    return stored < listed || hasRemote ? 'some' : 'all';
  }

  get canInstall(): boolean {
    return this.#installPrompt !== null;
  }

  async install(): Promise<void> {
    const offer = this.#installPrompt;
    this.#installPrompt = null;
    await offer?.prompt();
  }

  /** Looks afresh at what is stored. Rejects, with the reason, if the shop cannot be kept for offline use. */
  async ready(): Promise<void> {
    await this.#engine.ready();
    await this.#check();
    if (this.status !== 'ready') throw new WinnowError(`The shop is not ready offline. ${this.reason}`);
  }

  async photosReady(): Promise<void> {
    await this.ready();
    await this.#checkPhotos();
    await until(() => this.photos.done && this.#photoList === this.#engine.site?.photos);
  }

  async #store(): Promise<void> {
    if (this.#engine.status !== 'ready') return;
    await this.#caughtUp;
    // The catalog goes first, as a turn may be waiting for one of its parts.
    const outcomes = await Promise.allSettled([this.#engine.keepStored()]);
    outcomes.push(...(await Promise.allSettled([this.#serviceWorker.storeApp()])));
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    this.reason = failure ? explain(failure.reason) : null;
    this.status = failure ? 'unavailable' : 'ready';
    if (!failure && this.#serviceWorker.mayInstall) void this.#checkPhotos();
  }

  async #storePhotos(): Promise<void> {
    const list = this.#engine.site?.photos ?? null;
    try {
      if (this.photos.done && list === this.#photoList && (await hasPhotoCache())) return;
      this.photos = { ...this.photos, done: false };
      this.#photoList = list;
      await inOneTab('photos', () => storePhotos(list, (progress) => (this.photos = progress)));
    } catch {
      // `photos` stays unfinished, and the next check goes on with it.
    }
  }

  async #persist(): Promise<void> {
    this.persisted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }
}

function explain(error: unknown): string {
  return error instanceof WinnowError ? error.message : explainStorageFault(error);
}
