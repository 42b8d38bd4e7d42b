import { ANALYSER_VERSION } from '../catalog/analysis/version.ts';
import { verifyChecksum } from '../catalog/checksum.ts';
import type { Shop } from '../src/assistant/api.ts';
import type { Agent } from '../src/contest/protocol.ts';
import { agentOf } from '../src/contest/sessions.ts';
import { createEngine } from '../src/compose.ts';
import { openShop } from '../src/index.ts';
import type { ShopInfo } from '../src/assistant/view.ts';
import type { Catalog } from '../src/store/catalog.ts';
import type { Site } from '../src/store/site.ts';
import { digestOf } from '../src/common/digest.ts';
import type { CatalogBytes } from '../src/store/catalog-bytes.ts';
import { CatalogDownload } from './catalog-download.ts';
import { readInflated } from './catalog-file.ts';
import { serve } from './serve.ts';
import { warmUp } from './warm-up.ts';

const sqlite = warmUp();

let opened: { bytes: CatalogBytes; catalog: Catalog; shop: Shop; agent?: Agent };
let download: CatalogDownload | undefined;

async function open(bytes: CatalogBytes, opening?: Site['catalog']['opening']): Promise<ShopInfo> {
  const { catalog, page } = await openShop(bytes, { sqlite: await sqlite });
  opened = { bytes, catalog, shop: page };
  return opening?.analyserVersion === ANALYSER_VERSION ? (opening as unknown as ShopInfo) : page.info();
}

function invoke(target: object, method: string, parameters: unknown[]): unknown {
  return Reflect.apply(Reflect.get(target, method), target, parameters);
}

/** A worker opens one catalog, by `open` or by `download`, and keeps it for life. */
const api = {
  open: async (file: Blob, catalog?: Site['catalog']) => open(await readInflated(file), catalog?.opening),
  /** `isEarly` opens it before all has come. `earlier` is the version that it replaces. */
  async download(
    catalog: Site['catalog'],
    siteUrl: string,
    { isEarly = false, earlier }: { isEarly?: boolean; earlier?: Blob },
    onProgress: (share: number) => void,
  ) {
    download = new CatalogDownload(catalog, siteUrl);
    if (earlier) await download.reuse(earlier);
    await download.start(isEarly, onProgress);
    return open(download.bytes, isEarly ? catalog.opening : undefined);
  },
  /** Waits for the rest of a download. */
  async file() {
    await download?.finish();
    return new Blob([opened.bytes]);
  },
  /** Names a file that is being imported, unless it is damaged. */
  digest() {
    verifyChecksum(opened.bytes);
    return digestOf(opened.bytes);
  },
  shop: (method: keyof Shop, parameters: unknown[]) => invoke(opened.shop, method, parameters),
  agent: (method: keyof Agent, parameters: unknown[]) =>
    invoke((opened.agent ??= agentOf(createEngine(opened.catalog))), method, parameters),
};

export type AgentWorker = typeof api;

serve(api);
