import { installDevtools } from '../devtools.ts';
import { Offline } from '../offline/offline.svelte.ts';
import { ServiceWorkerBridge } from '../offline/service-worker.svelte.ts';
import { Updates } from '../offline/updates.svelte.ts';
import { CatalogStore } from '../storage/catalog-store.ts';
import { Library } from '../storage/library.svelte.ts';
import { Memory } from '../storage/memory.svelte.ts';
import { ShopperProfile } from '../storage/profile.ts';
import { Saved } from '../storage/saved.svelte.ts';
import { scoped } from '../storage/scope.ts';
import { Settings } from '../storage/settings.svelte.ts';
import { ConversationBridge } from './conversation.svelte.ts';
import { EngineBridge } from './engine.svelte.ts';

const catalogs = new CatalogStore(scoped('catalogs'));
const engine = new EngineBridge(catalogs);
const memory = new Memory();
const profile = new ShopperProfile(memory);
const serviceWorker = new ServiceWorkerBridge(() => memory.settled());
const offline = new Offline(engine, catalogs, serviceWorker);

/** Everything between the engine and the components. Its fields are reactive, and importing it starts the shop. */
export const app = {
  engine,
  shop: engine.shop,
  conversation: new ConversationBridge(engine, memory, profile),
  saved: new Saved(memory, engine),
  profile,
  settings: new Settings(),
  data: memory,
  library: new Library(catalogs, engine),
  offline,
  updates: new Updates(engine, catalogs, serviceWorker),
};

installDevtools(engine, offline);
