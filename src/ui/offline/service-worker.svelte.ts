import type { Command, StoreReply } from '../../../workers/service/protocol.ts';
import { WinnowError } from '../../common/errors.ts';
import { STORAGE_DENIED, STORAGE_FULL } from '../storage/faults.ts';
import { siteUrl } from '../storage/scope.ts';

const SCRIPT_URL = `${siteUrl}sw.js`;
const INCOMPLETE = 'The app’s files could not all be stored. The shop will try again when it is online.';
/** Long enough to fetch the whole app on a slow connection. */
const REPLY_LIMIT_MS = 120_000;

function container(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    // Reading it throws where site data is blocked.
    return undefined;
  }
}

/** Resolves once the worker has left the given states. */
function leaves(worker: ServiceWorker | null, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const check = () => !(worker && states.includes(worker.state)) && resolve();
    worker?.addEventListener('statechange', check);
    check();
  });
}

async function haveStored(worker: ServiceWorker | null): Promise<void> {
  if (!worker) throw new WinnowError(INCOMPLETE);
  const { messageSW } = await import('workbox-window');
  const reply = await new Promise<StoreReply>((resolve) => {
    setTimeout(() => resolve('incomplete'), REPLY_LIMIT_MS);
    void messageSW(worker, { type: 'STORE' } satisfies Command).then(resolve);
  });
  if (reply !== 'stored') throw new WinnowError(reply === 'full' ? STORAGE_FULL : INCOMPLETE);
}

/** The page's one link to its service worker. */
export class ServiceWorkerBridge {
  /** A new version of the app is stored and waits to take over. */
  waiting = $state(false);

  #registration: Promise<ServiceWorkerRegistration> | null = null;
  /** Null also under the worker of a shop in a folder above, which controls a first visit to this one. */
  #controller = this.#ownController();

  /** When a new version takes over, from whichever tab, this one reloads after `beforeReload`. */
  constructor(
    beforeReload: () => Promise<void>,
    readonly mayInstall: boolean,
  ) {
    container()?.addEventListener('controllerchange', () => {
      const previous = this.#controller;
      this.#controller = this.#ownController();
      // A first worker, or none at all once site data is cleared, is not a new version.
      if (previous && this.#controller) void beforeReload().then(() => location.reload());
    });
  }

  /** Rejects, with the reason, unless every file of the app ends up stored. */
  async storeApp(): Promise<void> {
    const registration = await this.#register();
    if (!registration.active)
      await leaves(registration.installing ?? registration.waiting, 'installing', 'installed');
    await leaves(registration.active, 'activating');
    await haveStored(registration.active);
  }

  /** Resolves once any new version has been stored, or to false. Call it only while the server answers. */
  async lookForUpdate(): Promise<boolean> {
    const registration = await this.#register().catch(() => null);
    if (!registration?.active) return true;
    const answered = await registration.update().then(
      () => true,
      () => false,
    );
    const { installing } = registration;
    await leaves(installing, 'installing');
    this.#notice(registration);
    return answered && installing?.state !== 'redundant';
  }

  async applyUpdate(): Promise<void> {
    const { waiting } = await this.#register();
    if (!waiting) return;
    await haveStored(waiting);
    waiting.postMessage({ type: 'SKIP_WAITING' } satisfies Command);
    await leaves(waiting, 'installed');
  }

  #ownController(): ServiceWorker | null {
    const controller = container()?.controller;
    return controller?.scriptURL === SCRIPT_URL ? controller : null;
  }

  /** Registers again if the last attempt failed, or clearing the site's data has undone it. */
  #register(): Promise<ServiceWorkerRegistration> {
    const previous = this.#registration?.catch(() => null);
    return (this.#registration = (async () => {
      const known = await previous;
      if (known && known === (await container()?.getRegistration(siteUrl))) return known;
      if (known) this.#controller = null;
      return this.#registerAfresh();
    })());
  }

  async #registerAfresh(): Promise<ServiceWorkerRegistration> {
    // One that a visit to the shop itself has installed is kept up to date all the same.
    if (!this.mayInstall && !this.#controller) throw new WinnowError('The widget does not work offline.');
    if (!isSecureContext)
      throw new WinnowError('Browsers keep a site for offline use only if it is served over https.');
    if (!container()) throw new WinnowError(STORAGE_DENIED);
    const registration = await import('workbox-window')
      .then(({ Workbox }) => new Workbox(SCRIPT_URL).register({ immediate: true }))
      .catch((cause: unknown) => {
        // A script that could not be fetched gives a TypeError, and a refusal a DOMException.
        throw new WinnowError(cause instanceof TypeError ? INCOMPLETE : STORAGE_DENIED, { cause });
      });
    if (!registration) throw new WinnowError(STORAGE_DENIED);
    // Workbox's own events end after the first update that it did not ask for, and a tab can outlive several.
    const follow = () => {
      this.#notice(registration);
      for (const worker of [registration.installing, registration.waiting]) {
        worker?.addEventListener('statechange', () => this.#notice(registration));
      }
    };
    registration.addEventListener('updatefound', follow);
    follow();
    return registration;
  }

  #notice({ waiting, active }: ServiceWorkerRegistration): void {
    this.waiting = Boolean(waiting && active);
  }
}
