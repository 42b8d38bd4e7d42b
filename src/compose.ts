import type { Shop } from './assistant/api.ts';
import { decider } from './assistant/decide.ts';
import { Engine } from './assistant/engine.ts';
import { shopOf } from './assistant/shop.ts';
import { ADVISORS } from './plugins.ts';
import type { Catalog } from './store/catalog.ts';

/** The default preset, with every plug-in. */
export const createEngine = (catalog: Catalog): Engine => new Engine(catalog, decider(ADVISORS));
export const createShop = (catalog: Catalog): Shop => shopOf(createEngine(catalog));
