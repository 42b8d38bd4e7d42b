import { readFileSync } from 'node:fs';
import { buildCatalog } from '../../catalog/index.ts';
import { loadCatalog } from '../../catalog/load.ts';
import { Conversation } from '../../src/assistant/conversation.ts';
import { createEngine } from '../../src/compose.ts';
import { sqlite } from './catalog.ts';

export const SHOP_CSV = readFileSync(new URL('../fixtures/cases/shop.csv', import.meta.url), 'utf8');

/** A shop of kettles, books, soap and jackets, with any of the owner's settings. */
export async function smallShop(options = {}) {
  return loadCatalog(sqlite, await buildCatalog(new File([SHOP_CSV], 'shop.csv'), options));
}

/** A conversation after these messages and taps, with its last reply. */
export function talk(catalog, inputs, events = []) {
  const conversation = new Conversation(createEngine(catalog), { profile: {}, topK: 4 }, events);
  const replies = inputs.map((input) =>
    conversation.send(typeof input === 'string' ? { message: input } : input),
  );
  return { conversation, state: conversation.state, message: replies.at(-1)?.message };
}
