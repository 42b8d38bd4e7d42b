import { Queue } from '../bridge/queue.ts';
import type { Backup, ShopMark } from './backup.ts';
import { Erasures } from './erasures.ts';
import { explainStorageFault, refuseFor } from './faults.ts';
import { MemoryStore, type Added } from './memory-store.ts';
import { note } from './note.ts';
import {
  NOTHING,
  type Remembered,
  type SavedItem,
  type StoredConversation,
  type StoredProfile,
} from './records.ts';
import { scoped } from './scope.ts';
import { onNews, tellOtherTabs } from './tabs.ts';

const AT_RISK =
  'Until then your conversations and saved products last only as long as this tab, unless you export them.';

/**
 * This tab's copy of all that is remembered, written through to the store. The copy is what lets the shop go on while
 * storage is full or denied, and put everything back when it works again or has been cleared.
 */
export class Memory {
  held = $state.raw(NOTHING);
  /** Set for as long as the copy holds anything that the store may not. */
  problem = $state<string | null>(null);
  readonly loaded: Promise<void>;

  readonly #store = new MemoryStore(scoped('memory'));
  /** Carries the copy across a reload while the store is failing. */
  readonly #unstored = note<Remembered>('sessionStorage', 'unstored-1');
  readonly #queue = new Queue();
  readonly #erasures = new Erasures();
  readonly #eraseListeners: (() => void)[] = [];
  readonly #deleteListeners: ((ids: string[]) => void)[] = [];

  constructor() {
    this.#erasures.catchUp();
    const unstored = this.#unstored.read();
    if (unstored) this.held = unstored;
    this.loaded = unstored ? this.#putBack() : this.#refresh();
    this.#store.onLoss(() => void this.#putBack());
    onNews('memory', () => void this.#refresh());
    onNews('erased', () => this.#forget());
    addEventListener('storage', () => this.#heedErasures());
    addEventListener('pageshow', ({ persisted }) => {
      if (!persisted) return;
      this.#heedErasures();
      void this.#refresh();
    });
  }

  /** The listener is called when everything is erased, in whichever tab. */
  onErase(listener: () => void): void {
    this.#eraseListeners.push(listener);
  }

  /** The listener is called with the conversations deleted so far, whenever another tab may have added to them. */
  onDelete(listener: (ids: string[]) => void): void {
    this.#deleteListeners.push(listener);
  }

  /** Resolves once every change so far has been written, or has failed. */
  settled(): Promise<void> {
    return this.#queue.drained();
  }

  /** Returns the id that the conversation has now: see `MemoryStore`. One that has been erased is not kept. */
  async keepConversation(conversation: StoredConversation): Promise<string> {
    if (this.#heedErasures() || this.#erasures.conversations.includes(conversation.id))
      return conversation.id;
    const others = this.held.conversations.filter(({ id }) => id !== conversation.id);
    const id = await this.#change({ conversations: [...others, conversation] }, () =>
      this.#store.keepConversation(conversation),
    );
    if (id && id !== conversation.id) await this.#refresh();
    return id ?? conversation.id;
  }

  removeConversation(id: string): Promise<void> {
    this.#erasures.mark(id);
    const conversations = this.held.conversations.filter((conversation) => conversation.id !== id);
    return this.#change({ conversations }, () => this.#store.removeConversation(id));
  }

  keepSaved(item: SavedItem): Promise<void> {
    return this.#change({ saved: [...this.held.saved, item] }, () => this.#store.keepSaved(item));
  }

  removeSaved(item: SavedItem): Promise<void> {
    const saved = this.held.saved.filter((other) => other !== item);
    return this.#change({ saved }, () => this.#store.removeSaved(item));
  }

  changeProfile(change: (profile: StoredProfile) => StoredProfile): Promise<void> {
    return this.#change({ profile: change(this.held.profile) }, () => this.#store.changeProfile(change));
  }

  async export(shop: ShopMark): Promise<File> {
    const [{ writeBackup }] = await Promise.all([import('./backup.ts'), this.settled()]);
    return writeBackup({ ...this.held, shop });
  }

  /** Returns what was not here before. */
  async import(backup: Backup): Promise<Added> {
    this.#erasures.unmark(backup.conversations.map(({ id }) => id));
    const added = await this.#queue
      .add(() => this.#store.merge(backup))
      .catch(refuseFor('Nothing was imported.'));
    await this.#announce();
    await this.#refresh();
    return added;
  }

  async erase(): Promise<void> {
    this.#erasures.markAll();
    this.#forget();
    tellOtherTabs('erased');
    await this.#queue
      .add(() => this.#store.erase())
      .catch(refuseFor('Only what the open tabs held was erased.'));
    await this.#announce();
  }

  #forget(): void {
    this.held = NOTHING;
    this.#unstored.write(null);
    for (const listener of this.#eraseListeners) listener();
  }

  /** Drops from the copy what other tabs have erased. True if that is everything. */
  #heedErasures(): boolean {
    if (this.#erasures.catchUp()) {
      this.#forget();
      return true;
    }
    const deleted = this.#erasures.conversations;
    const conversations = this.held.conversations.filter(({ id }) => !deleted.includes(id));
    if (conversations.length < this.held.conversations.length) this.held = { ...this.held, conversations };
    for (const listener of this.#deleteListeners) listener(deleted);
    return false;
  }

  /** Resolves to undefined if the store failed. */
  async #change<Result>(
    changed: Partial<Remembered>,
    write: () => Promise<Result>,
  ): Promise<Result | undefined> {
    this.held = { ...this.held, ...changed };
    const result = await this.#queue.add(write).catch((error: unknown) => this.#fail(error));
    await this.#announce();
    return result;
  }

  /** Each write is also a chance to store what earlier ones could not. */
  async #announce(): Promise<void> {
    if (this.problem) await this.#putBack();
    tellOtherTabs('memory');
  }

  async #putBack(): Promise<void> {
    this.#heedErasures();
    try {
      await this.#queue.add(() => this.#store.merge(this.held));
    } catch (error) {
      return this.#fail(error);
    }
    this.problem = null;
    this.#unstored.write(null);
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    if (this.problem) return;
    const before = this.held;
    const stored = await this.#queue
      .add(() => this.#store.load(before.conversations))
      .catch((error: unknown) => this.#fail(error));
    if (!stored || this.problem) return;
    // A change made meanwhile is not in what was read.
    if (this.held === before) this.held = stored;
    else await this.#refresh();
  }

  #fail(error: unknown): undefined {
    this.problem = `${explainStorageFault(error)} ${AT_RISK}`;
    this.#unstored.write(this.held);
  }
}
