import { proxy } from 'comlink';
import type { Site } from '../../store/site.ts';
import { messageOf } from '../../common/errors.ts';
import { withSpareWorker } from '../bridge/agent-worker.ts';
import type { EngineBridge } from '../bridge/engine.svelte.ts';
import { dropParts } from '../bridge/launch.ts';
import { whenever } from '../bridge/reactions.svelte.ts';
import type { CatalogStore } from '../storage/catalog-store.ts';
import { refuseFor } from '../storage/faults.ts';
import { inOneTab, siteUrl } from '../storage/scope.ts';
import { onNews, tellOtherTabs } from '../storage/tabs.ts';
import { coalescing, repeatWhileInUse } from './recurring.ts';
import type { ServiceWorkerBridge } from './service-worker.svelte.ts';
import { NewerSite, fetchSite } from './site-files.ts';

const CHECK_EVERY_MS = 30 * 60_000;

const APP_UNFETCHED = 'The server did not send all of the app’s files. Try again later.';

const isSame = (a: Site | null, b: Site | null) => JSON.stringify(a) === JSON.stringify(b);

/** Finds a new version of the app or the catalog, stores and verifies it beside the old one, and offers it. */
export class Updates {
  applying = $state(false);
  /** Why a published update cannot be offered or applied. The current version is unharmed. */
  problem = $state<string | null>(null);
  /** Why the last check could not tell whether there is an update. */
  unchecked = $state<string | null>(null);
  readonly check = coalescing(() => this.#check());

  readonly #engine: EngineBridge;
  readonly #catalogs: CatalogStore;
  readonly #serviceWorker: ServiceWorkerBridge;
  readonly #caughtUp: Promise<unknown>;
  #siteWaiting = $state(false);
  /** One release can change both app and catalog. The offer is held back until it covers both. */
  #downloading = $state(false);

  constructor(
    engine: EngineBridge,
    catalogs: CatalogStore,
    serviceWorker: ServiceWorkerBridge,
    caughtUp: Promise<unknown>,
  ) {
    this.#caughtUp = caughtUp;
    this.#engine = engine;
    this.#catalogs = catalogs;
    this.#serviceWorker = serviceWorker;
    whenever(() => (engine.status === 'loading' ? null : engine.status), this.check);
    repeatWhileInUse(this.check, CHECK_EVERY_MS);
    onNews('site', () => void this.#follow().catch((error: unknown) => this.#complain(error)));
    // A shop that will not start has nothing to interrupt, and the new app may be just what its catalog needs.
    whenever(
      () => (engine.status === 'failed' && serviceWorker.waiting) || null,
      () => this.apply(),
    );
  }

  get available(): boolean {
    return (this.#siteWaiting || this.#serviceWorker.waiting) && !this.#downloading;
  }

  /** A new app reloads every tab. A new catalog alone is swapped in under each. */
  async apply(): Promise<void> {
    if (this.applying) return;
    this.applying = true;
    this.problem = null;
    try {
      if (this.#siteWaiting) await this.#catalogs.acceptNext().catch(refuseFor('It could not be installed.'));
      if (this.#serviceWorker.waiting) {
        await this.#serviceWorker.applyUpdate();
      } else {
        tellOtherTabs('site');
        await this.#follow();
      }
    } catch (error) {
      this.#complain(error);
    } finally {
      this.applying = false;
    }
  }

  /** Brings this tab into line with what is installed and what is on offer. */
  async #follow(): Promise<void> {
    const { site, next } = await this.#catalogs.shelf();
    if (site && this.#engine.status === 'ready' && !isSame(site, this.#engine.site)) {
      await this.#engine.switchTo(site.allowImport ? this.#engine.catalogId : null);
    }
    this.#siteWaiting = next !== null;
  }

  async #check(): Promise<void> {
    if (this.#engine.status === 'loading') return;
    if (this.#engine.status === 'ready') await this.#caughtUp;
    this.unchecked = null;
    const published = await fetchSite().catch((error: unknown) =>
      error instanceof NewerSite ? error : void (this.unchecked = messageOf(error)),
    );
    // Being offline, or behind a sign-in page, is no fault, and is told only to one who asks.
    if (!published) return;
    const isNew = published instanceof NewerSite || !isSame(published, this.#engine.site);
    this.#downloading = isNew && !this.#siteWaiting;
    try {
      if (!(await this.#serviceWorker.lookForUpdate())) this.unchecked = APP_UNFETCHED;
      if (this.#engine.status !== 'ready') return;
      if (published instanceof NewerSite) throw published;
      if (isNew || this.#siteWaiting) await this.#prepare(published);
      this.problem = null;
    } catch (error) {
      // The waiting app may read what this one cannot, and will look again once it runs.
      if (!this.#serviceWorker.waiting) this.#complain(error);
    } finally {
      this.#downloading = false;
    }
  }

  async #prepare(published: Site): Promise<void> {
    const unstored = refuseFor('It could not be stored.');
    await inOneTab('update', async () => {
      const { site } = await this.#catalogs.shelf().catch(unstored);
      // The owner may have withdrawn the update that was on offer.
      const next = isSame(published, site) ? null : published;
      const { sha256 } = published.catalog;
      const offer = (file?: Blob) =>
        this.#catalogs.change((shelf) => ({ ...shelf, next }), file && { sha256, file }).catch(unstored);
      if (!next || (await this.#catalogs.file(sha256))) return offer();
      return withSpareWorker(async (worker) => {
        const earlier = site ? await this.#catalogs.file(site.catalog.sha256) : undefined;
        await worker.download(published.catalog, siteUrl, { earlier }, proxy(ignoreProgress));
        await offer(await worker.file());
        return dropParts();
      });
    });
    tellOtherTabs('site');
    await this.#follow();
  }

  #complain(error: unknown): void {
    this.problem = `An update has been published, but you are still on the earlier version. ${messageOf(error)}`;
  }
}

function ignoreProgress(): void {}
