import type { CatalogId, Remembered, StoredConversation } from '../storage/records.ts';

export interface Summary {
  id: string;
  title: string;
  updatedAt: number;
  turnCount: number;
}

const MAX_TITLE_LENGTH = 120;

const updatedAt = ({ turns }: StoredConversation) => turns.at(-1)?.at ?? 0;

/** Newest first. */
export function conversationsOf({ conversations }: Remembered, catalog: CatalogId): StoredConversation[] {
  return conversations
    .filter((stored) => stored.catalog === catalog)
    .sort((a, b) => updatedAt(b) - updatedAt(a));
}

/** The title is the first thing said that asked for something, so a greeting does not name a conversation. */
export function summarize(conversation: StoredConversation): Summary {
  const { id, turns } = conversation;
  const spoken = turns.filter(({ said }) => said?.trim());
  const opening = spoken.find(({ events }) => events.some(({ op }) => op === 'setCategory' || op === 'add'));
  const title = ((opening ?? spoken[0])?.said ?? 'Browsing').slice(0, MAX_TITLE_LENGTH);
  return { id, title, updatedAt: updatedAt(conversation), turnCount: turns.length };
}
