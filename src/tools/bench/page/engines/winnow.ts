import type { Shop } from '../../../../assistant/api.ts';
import type { Agent } from '../../../../contest/protocol.ts';
import { agentOf } from '../../../../contest/sessions.ts';
import { createEngine } from '../../../../compose.ts';
import { openShop } from '../../../../index.ts';
import type { View } from '../../../../assistant/view.ts';
import { CatalogBytes } from '../../../../store/catalog-bytes.ts';
import { startHelper } from '../../../../../workers/start-helper.ts';
import { warmUp } from '../../../../../workers/warm-up.ts';
import { TOP_K } from '../../../../evaluation/score.ts';
import type { SearchEngine, Talk } from '../engine.ts';

const ID = 'bench';
// As in the page's worker.
const sqlite = warmUp();

/** As the page's worker runs a turn: the reply, the first page of cards with their reasons, and the facets. */
function pageTalk(shop: Shop): Talk {
  let view: View = shop.open(ID, []);
  return {
    say: (message) => void (view = shop.send(ID, { message }).view),
    best: () => view.cards.map(({ id }) => id),
    end: () => shop.close(ID),
  };
}

function contestTalk(agent: Agent, profile: unknown): Talk {
  let turn = 0;
  agent.reset(ID, profile);
  return {
    say: (message) => void agent.respond(ID, message, ++turn, TOP_K),
    best: () => agent.state(ID).ranking,
    end: () => agent.forget(ID),
  };
}

export const engine: SearchEngine = {
  async build(products) {
    const { buildWithHelper } = await import('../../../../../catalog/build/build.ts');
    return new Blob([
      (await buildWithHelper(await sqlite, products, {}, startHelper)) as Uint8Array<ArrayBuffer>,
    ]);
  },
  async open(saved) {
    const { catalog, page } = await openShop(new CatalogBytes(saved.buffer), { sqlite: await sqlite });
    let agent: Agent | undefined;
    return ({ kind, profile }) =>
      kind === 'search' ? pageTalk(page) : contestTalk((agent ??= agentOf(createEngine(catalog))), profile);
  },
};
