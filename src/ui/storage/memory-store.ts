import type { DBSchema } from 'idb';
import { Database, type Writing } from './database.ts';
import {
  NO_PROFILE,
  type CatalogId,
  type Remembered,
  type SavedItem,
  type StoredConversation,
  type StoredProfile,
  type Turn,
} from './records.ts';
import { mergeProfiles } from './tastes.ts';

interface Schema extends DBSchema {
  conversations: { key: string; value: { id: string; catalog: CatalogId; turnCount: number } };
  turns: { key: [conversation: string, index: number]; value: Turn };
  saved: { key: [catalog: string, product: string]; value: SavedItem };
  settings: { key: 'profile'; value: StoredProfile };
}

/** What a merge brought that was not there: conversations that are new or longer, products, and any tastes. */
export type Added = Omit<Remembered, 'profile'> & { profile: boolean };

const sizeOf = ({ enabled, likes, dislikes }: StoredProfile) =>
  Number(enabled) + likes.length + dislikes.length;
const turnsOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);
const keyOf = ({ catalog, id }: SavedItem): Schema['saved']['key'] => [catalog ?? '', id];

/**
 * Turns are only ever added. A conversation that has taken another course in the store, as when two tabs both went
 * on with it, is kept beside that one under a new id. Returns the id that it has now.
 */
async function keepConversation(transaction: Writing<Schema>, conversation: StoredConversation) {
  const { catalog, turns } = conversation;
  const headers = transaction.objectStore('conversations');
  const storedTurns = transaction.objectStore('turns');
  for (let id = conversation.id, fork = 1; ; id = `${turns.at(-1)!.id}-${fork++}`) {
    const storedCount = (await headers.get(id))?.turnCount ?? 0;
    const last = Math.min(storedCount, turns.length) - 1;
    if (last >= 0 && (await storedTurns.get([id, last]))?.id !== turns[last].id) continue;
    if (turns.length <= storedCount) return { id, grew: false };
    await Promise.all([
      headers.put({ id, catalog, turnCount: turns.length }),
      ...turns.slice(storedCount).map((turn, index) => storedTurns.add(turn, [id, storedCount + index])),
    ]);
    return { id, grew: true };
  }
}

async function changeProfile(
  transaction: Writing<Schema>,
  change: (profile: StoredProfile) => StoredProfile,
) {
  const settings = transaction.objectStore('settings');
  const profile = change((await settings.get('profile')) ?? NO_PROFILE);
  // Full storage refuses even a smaller record, but never a deletion.
  await (profile.enabled ? settings.put(profile, 'profile') : settings.delete('profile'));
}

/** Conversations, saved products and the profile in IndexedDB. No write depends on what a tab read earlier. */
export class MemoryStore extends Database<Schema> {
  constructor(name: string) {
    super(name, [
      (database) => {
        database.createObjectStore('conversations', { keyPath: 'id' });
        database.createObjectStore('turns');
        database.createObjectStore('saved');
        database.createObjectStore('settings');
      },
    ]);
  }

  /** Those of the `known` conversations that have not changed are not read again. */
  load(known: readonly StoredConversation[] = []): Promise<Remembered> {
    const byId = new Map(known.map((conversation) => [conversation.id, conversation]));
    return this.read(async (transaction) => {
      const turns = transaction.objectStore('turns');
      const headers = await transaction.objectStore('conversations').getAll();
      const conversations = await Promise.all(
        headers.map(async ({ id, catalog, turnCount }) => {
          const held = byId.get(id);
          if (held && held.turns.at(-1)?.id === (await turns.get([id, turnCount - 1]))?.id) return held;
          return { id, catalog, turns: await turns.getAll(turnsOf(id)) };
        }),
      );
      const saved = await transaction.objectStore('saved').getAll();
      const profile = (await transaction.objectStore('settings').get('profile')) ?? NO_PROFILE;
      return { conversations, saved, profile };
    });
  }

  keepConversation(conversation: StoredConversation): Promise<string> {
    return this.write(async (transaction) => (await keepConversation(transaction, conversation)).id);
  }

  removeConversation(id: string): Promise<void> {
    return this.write(async (transaction) => {
      await transaction.objectStore('conversations').delete(id);
      await transaction.objectStore('turns').delete(turnsOf(id));
    });
  }

  async keepSaved(item: SavedItem): Promise<void> {
    await this.write((transaction) => transaction.objectStore('saved').put(item, keyOf(item)));
  }

  removeSaved(item: SavedItem): Promise<void> {
    return this.write((transaction) => transaction.objectStore('saved').delete(keyOf(item)));
  }

  changeProfile(change: (profile: StoredProfile) => StoredProfile): Promise<void> {
    return this.write((transaction) => changeProfile(transaction, change));
  }

  /** Adds to what is stored and removes nothing. Merging the same twice changes nothing more. */
  merge({ conversations, saved, profile }: Remembered): Promise<Added> {
    return this.write(async (transaction) => {
      const added: Added = { conversations: [], saved: [], profile: false };
      for (const conversation of conversations) {
        if ((await keepConversation(transaction, conversation)).grew) added.conversations.push(conversation);
      }
      const savedItems = transaction.objectStore('saved');
      for (const item of saved) {
        if (await savedItems.getKey(keyOf(item))) continue;
        await savedItems.put(item, keyOf(item));
        added.saved.push(item);
      }
      await changeProfile(transaction, (current) => {
        const merged = mergeProfiles(current, profile);
        added.profile = sizeOf(merged) > sizeOf(current);
        return merged;
      });
      return added;
    });
  }

  erase(): Promise<void> {
    return this.write(async (transaction) => {
      await Promise.all(
        [...transaction.objectStoreNames].map((name) => transaction.objectStore(name).clear()),
      );
    });
  }
}
