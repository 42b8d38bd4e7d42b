import type { Shop } from '../src/assistant/api.ts';
import type { Agent } from '../src/contest/protocol.ts';
import { agentOf } from '../src/contest/sessions.ts';
import { createEngine } from '../src/compose.ts';
import { openShop } from '../src/index.ts';
import type { ShopInfo } from '../src/assistant/view.ts';
import type { Catalog } from '../src/store/catalog.ts';
import type { Site } from '../src/store/site.ts';
import { readInflated, sha256, type CatalogBytes } from './catalog-bytes.ts';
import { downloadCatalog } from './catalog-download.ts';
import { serve } from './serve.ts';
import { loadBrowserSqlite } from './sqlite.ts';

// SQLite compiles while the page looks for the catalog. A failure is reported by the call that needs it.
const sqlite = loadBrowserSqlite();
sqlite.catch(() => {});

let opened: { bytes: CatalogBytes; catalog: Catalog; shop: Shop; agent?: Agent };

async function open(bytes: CatalogBytes): Promise<ShopInfo> {
  const { catalog, page } = await openShop(bytes, { sqlite: await sqlite });
  opened = { bytes, catalog, shop: page };
  return opened.shop.info();
}

function invoke(target: object, method: string, parameters: unknown[]): unknown {
  return Reflect.apply(Reflect.get(target, method), target, parameters);
}

/** A worker opens one catalog, by `open` or by `download`, and keeps it for life. */
const api = {
  open: async (file: Blob) => open(await readInflated(file)),
  download: async (catalog: Site['catalog'], siteUrl: string, onProgress: (share: number) => void) =>
    open(await downloadCatalog(catalog, siteUrl, onProgress)),
  file: () => new Blob([opened.bytes]),
  digest: () => sha256(opened.bytes),
  shop: (method: keyof Shop, parameters: unknown[]) => invoke(opened.shop, method, parameters),
  agent: (method: keyof Agent, parameters: unknown[]) =>
    invoke((opened.agent ??= agentOf(createEngine(opened.catalog))), method, parameters),
};

export type AgentWorker = typeof api;

serve(api);
