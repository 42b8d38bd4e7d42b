import type { Product } from '../../../analysis/product.ts';

export interface Conversation {
  /** A search is typed into the page. A session is the contest's shopper, speaking through the contest's interface. */
  kind: 'search' | 'session';
  messages: string[];
  target: string;
  profile?: unknown;
}

/** One conversation with an engine. */
export interface Talk {
  /** A whole turn. This is what gets timed. */
  say(message: string): void;
  /** The ids at the head of the ranking, as of the last turn. */
  best(): string[];
  end(): void;
}

export type StartTalk = (conversation: Conversation) => Talk;

export interface SearchEngine {
  /** The saved index with its products, as a site would serve it. */
  build(products: Product[]): Promise<Blob>;
  open(saved: Uint8Array<ArrayBuffer>): Promise<StartTalk>;
}

/** A search library keeps no conversation, so each turn searches for all that has been said so far. */
export function talkTo(search: (query: string) => string[]): StartTalk {
  return () => {
    const said: string[] = [];
    let found: string[] = [];
    return {
      say(message) {
        said.push(message);
        found = search(said.join(' '));
      },
      best: () => found,
      end() {},
    };
  };
}

/** The starter's is only a query to compare with: it has no index of its own to save. */
export const ENGINES = {
  winnow: 'Winnow',
  starter: 'Starter FTS5',
  minisearch: 'MiniSearch',
  orama: 'Orama',
  flexsearch: 'FlexSearch',
};
export type EngineName = keyof typeof ENGINES;
