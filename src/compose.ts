import type { Shop } from './assistant/api.ts';
import { decider } from './assistant/decide.ts';
import { Engine } from './assistant/engine.ts';
import { shopOf } from './assistant/shop.ts';
import { ADVISORS } from './plugins.ts';
import type { Catalog } from './store/catalog.ts';

/** The default preset, with every plug-in. `off` names techniques to leave out. */
export const createEngine = (catalog: Catalog, off: readonly string[] = []): Engine =>
  new Engine(catalog, decider(ADVISORS, off));
export const createShop = (catalog: Catalog): Shop => shopOf(createEngine(catalog));
