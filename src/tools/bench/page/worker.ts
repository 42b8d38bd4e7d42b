import { expose } from 'comlink';
import type { Product } from '../../../analysis/product.ts';
import type { Conversation, SearchEngine, EngineName, StartTalk } from './engine.ts';

/** Each is a chunk of its own, so that a worker loads only the engine that it measures. */
const LOADERS: Record<EngineName, () => Promise<{ engine: SearchEngine }>> = {
  winnow: () => import('./engines/winnow.ts'),
  starter: () => import('./engines/starter.ts'),
  minisearch: () => import('./engines/minisearch.ts'),
  orama: () => import('./engines/orama.ts'),
  flexsearch: () => import('./engines/flexsearch.ts'),
};

export interface Played {
  /** For each turn. */
  ms: number[];
  /** The target is among the first ten after the last turn. */
  hit: boolean;
}

let startTalk: StartTalk;

async function fetchProducts(urls: string[]): Promise<Product[]> {
  const batches: Product[][] = [];
  for (const url of urls) batches.push((await (await fetch(url)).json()) as Product[]);
  return batches.flat();
}

/** The first visit downloads and inflates the index and stores it. Later visits read the stored copy. */
async function savedIndex(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const cache = await caches.open('bench');
  const stored = await cache.match(url);
  // Through a Blob, as the page reads its catalog. A response's own `arrayBuffer` holds the bytes twice on the way.
  if (stored) return new Uint8Array(await (await stored.blob()).arrayBuffer());
  const inflated = (await fetch(url)).body!.pipeThrough(new DecompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  await cache.put(url, new Response(bytes));
  return bytes;
}

function play(conversation: Conversation): Played {
  const talk = startTalk(conversation);
  const ms = conversation.messages.map((message) => {
    const started = performance.now();
    talk.say(message);
    return performance.now() - started;
  });
  const hit = talk.best().slice(0, 10).includes(conversation.target);
  talk.end();
  return { ms, hit };
}

const api = {
  async build(name: EngineName, productUrls: string[]): Promise<{ ms: number; saved: Blob }> {
    const [{ engine }, products] = await Promise.all([LOADERS[name](), fetchProducts(productUrls)]);
    const started = performance.now();
    const saved = await engine.build(products);
    return { ms: performance.now() - started, saved };
  },
  async open(name: EngineName, url: string): Promise<void> {
    const [{ engine }, saved] = await Promise.all([LOADERS[name](), savedIndex(url)]);
    startTalk = await engine.open(saved);
  },
  play: (conversations: Conversation[]): Played[] => conversations.map(play),
};

export type WorkerApi = typeof api;
expose(api);
