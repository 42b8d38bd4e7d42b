import { labelOf } from '../dialogue/labels.ts';
import { createTaps } from './assistant/taps.ts';
import { ConversationBridge } from './bridge/conversation.svelte.ts';
import { EngineBridge } from './bridge/engine.svelte.ts';
import { until } from './bridge/reactions.svelte.ts';
import { Places } from './navigation/places.ts';
import { Router } from './navigation/router.svelte.ts';
import { Offline } from './offline/offline.svelte.ts';
import { ServiceWorkerBridge } from './offline/service-worker.svelte.ts';
import { Updates } from './offline/updates.svelte.ts';
import { findEmbedding } from './shell/embedding.ts';
import { Overlay } from './shell/overlay.svelte.ts';
import { reporterFor, reportSearches } from './shell/reports.ts';
import { Toaster } from './shell/toast.svelte.ts';
import { CatalogStore } from './storage/catalog-store.ts';
import { LabStore } from './storage/lab-store.ts';
import { Library } from './storage/library.svelte.ts';
import { Memory } from './storage/memory.svelte.ts';
import { ShopperProfile } from './storage/profile.ts';
import { Saved } from './storage/saved.svelte.ts';
import { scoped } from './storage/scope.ts';
import { Settings } from './storage/settings.svelte.ts';

export type App = ReturnType<typeof createApp>;

/** Starts the shop, and gives everything between the engine and the components. Its fields are reactive. */
export function createApp() {
  // The build writes the name into the page, so it is known before anything has been fetched.
  const builtName = document.title;
  const embedding = findEmbedding();
  // On the owner's own pages it is a guest: no service worker, no history entries, and only the owner's catalog.
  const standsAlone = embedding === null;
  const catalogs = new CatalogStore(scoped('catalogs'));
  const engine = new EngineBridge(catalogs, standsAlone);
  const memory = new Memory();
  const profile = new ShopperProfile(memory);
  const conversation = new ConversationBridge(engine, memory, profile);
  const library = new Library(catalogs, engine);
  memory.onErase(() => void library.leaveImported().catch(() => {}));
  const router = new Router(new Places(conversation, engine, library), standsAlone);
  const toast = new Toaster();
  const serviceWorker = new ServiceWorkerBridge(() => memory.settled(), standsAlone);
  const report = reporterFor(embedding);
  reportSearches(conversation, engine, report);
  // What was typed while the shop loaded has the network to itself.
  // A guest stores at once, as its shopper leaves after the answer, and WebKit has hung after a page was left in mid-write.
  const caughtUp = conversation.restored.then(() => until(() => !standsAlone || !conversation.busy));
  return {
    embedding,
    report,
    engine,
    shop: engine.shop,
    conversation,
    router,
    toast,
    overlay: new Overlay(),
    labelOf: (wish: Parameters<typeof labelOf>[0]) => labelOf(wish, engine.info?.wording ?? {}),
    taps: createTaps(conversation, router, toast),
    saved: new Saved(memory, engine),
    profile,
    settings: new Settings(),
    data: memory,
    library,
    labStore: new LabStore(scoped('lab')),
    offline: new Offline(engine, catalogs, serviceWorker, caughtUp),
    updates: new Updates(engine, catalogs, serviceWorker, caughtUp),
    get hasLab(): boolean {
      return standsAlone && (engine.site?.allowLab ?? false);
    },
    get shopName(): string {
      return engine.site?.name ?? builtName;
    },
    /** An imported catalog is no demo, even on the demo shop's site. */
    get isDemo(): boolean {
      return engine.info?.demo ?? engine.site?.demo ?? false;
    },
  };
}
