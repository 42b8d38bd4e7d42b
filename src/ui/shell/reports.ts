import { fire, type ShopEvents } from '../../widget/protocol.ts';
import type { ConversationBridge } from '../bridge/conversation.svelte.ts';
import type { EngineBridge } from '../bridge/engine.svelte.ts';
import { describeSearch, searchOf } from '../navigation/search.ts';
import type { Embedding } from './embedding.ts';

export type Report = <Name extends keyof ShopEvents>(name: Name, detail: ShopEvents[Name]) => void;

/** Events for the owner's own analytics. They go no further than the page. */
export function reporterFor(embedding: Embedding | null): Report {
  return (name, detail) =>
    embedding ? embedding.tell({ type: 'event', name, detail }) : fire(document, name, detail);
}

/** Reports each message, and each tap that changes the search. Going back, or opening a link, asks for nothing new. */
export function reportSearches(conversation: ConversationBridge, engine: EngineBridge, report: Report): void {
  conversation.onAnswer(({ said, typed, followed }, view, before) => {
    const [search, earlier] = [view, before].map((each) =>
      describeSearch(searchOf(each.state), engine.info!),
    );
    const isNew = search !== earlier || !before.state.turn;
    if (followed || !(typed || isNew)) return;
    const asked = { query: said ?? '', typed, search, count: view.fitCount };
    report('search', asked);
    if (isNew && !asked.count) report('no-match', asked);
  });
}
