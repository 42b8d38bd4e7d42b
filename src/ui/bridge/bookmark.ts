import type { Input } from '../../assistant/view.ts';
import { note } from '../storage/note.ts';
import { newId, type CatalogId, type StoredConversation } from '../storage/records.ts';

/** Sent, and not yet answered. */
export interface Pending {
  /** Becomes the id of its turn. */
  key: string;
  input: Input;
  said: string | null;
  typed: boolean;
  /** It only follows an address, which may be someone else's, so the profile learns nothing from it. */
  followed?: true;
}

/** Where this tab is, so that a reload comes back to just that, whatever other tabs have done since. */
export interface Bookmark {
  id: string;
  catalog: CatalogId;
  turnCount: number;
  pending: Pending[];
  draft: string;
}

export const bookmark = note<Bookmark>('sessionStorage', 'bookmark-1');

export function emptyConversation(catalog: CatalogId): StoredConversation {
  return { id: newId(), catalog, turns: [] };
}

/** The conversation that a tab should show, of a catalog's own, newest first. A new tab takes the newest. */
export function conversationToResume(
  conversations: StoredConversation[],
  catalog: CatalogId,
  mark: Bookmark | null,
): StoredConversation {
  if (mark?.catalog !== catalog) return conversations[0] ?? emptyConversation(catalog);
  const marked = conversations.find(({ id }) => id === mark.id);
  if (!marked) return emptyConversation(catalog);
  // A turn is stored just before the bookmark moves past it.
  const answered = mark.pending.filter(({ key }) => marked.turns.some(({ id }) => id === key));
  return { ...marked, turns: marked.turns.slice(0, mark.turnCount + answered.length) };
}
