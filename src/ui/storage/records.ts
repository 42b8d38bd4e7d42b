import type { Look } from '../../assistant/view.ts';
import type { DialogueEvent } from '../../dialogue/patch.ts';
import type { Concept } from '../../analysis/concept.ts';

export interface Turn {
  /** Random, so two conversations that share a turn's id share everything up to it. */
  id: string;
  at: number;
  /** The shopper's message, or the words shown for a tap. */
  said: string | null;
  typed: boolean;
  reply: string;
  events: DialogueEvent[];
  /** The SHA-256 of the catalog that the reply was true of. The earliest turns have none. */
  edition?: string;
}

/** An imported catalog's id, or null for the site's own. */
export type CatalogId = string | null;

export interface StoredConversation {
  id: string;
  catalog: CatalogId;
  /** Never empty. */
  turns: Turn[];
}

/** Holds enough of the product to show it once it has left the catalog. */
export interface SavedItem {
  id: string;
  catalog: CatalogId;
  title: string;
  look: Look;
  savedAt: number;
}

export interface StoredProfile {
  enabled: boolean;
  likes: Concept[];
  dislikes: Concept[];
}

/** All that the shop remembers of its shopper. */
export interface Remembered {
  conversations: StoredConversation[];
  saved: SavedItem[];
  profile: StoredProfile;
}

export const NO_PROFILE: StoredProfile = { enabled: false, likes: [], dislikes: [] };
export const NOTHING: Remembered = { conversations: [], saved: [], profile: NO_PROFILE };

/** `crypto.randomUUID` is missing on plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
