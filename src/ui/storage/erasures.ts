import { note } from './note.ts';
import { newId } from './records.ts';
import { scoped } from './scope.ts';

/** Random ids only: it says that something was erased, and nothing of what. */
interface Erased {
  /** Changes with each "Erase everything". */
  era: string | null;
  conversations: string[];
}

const MOST_CONVERSATIONS = 1000;

/**
 * What has been erased on this device. A tab that was asleep, or away at another site, hears no news, and holds copies
 * that it would store again. So each tab looks here when it comes back, and before it writes.
 */
export class Erasures {
  readonly #erased = note<Erased>('localStorage', 'erased-1');
  readonly #tabEra = note<string>('sessionStorage', 'era-1');
  #era = this.#tabEra.read();

  get conversations(): string[] {
    return this.#read().conversations;
  }

  /** True if everything has been erased since this tab last asked. The tab's own notes are then dropped. */
  catchUp(): boolean {
    const { era } = this.#read();
    if (era === null || era === this.#era) return false;
    this.#enter(era);
    return true;
  }

  markAll(): void {
    const era = newId();
    this.#erased.write({ era, conversations: [] });
    this.#enter(era);
  }

  mark(id: string): void {
    this.#erased.write({
      ...this.#read(),
      conversations: [...this.conversations, id].slice(-MOST_CONVERSATIONS),
    });
  }

  /** For conversations that the shopper brings back from a backup. */
  unmark(ids: string[]): void {
    const conversations = this.conversations.filter((id) => !ids.includes(id));
    if (conversations.length < this.conversations.length)
      this.#erased.write({ ...this.#read(), conversations });
  }

  #read(): Erased {
    return this.#erased.read() ?? { era: null, conversations: [] };
  }

  #enter(era: string): void {
    try {
      for (const key of Object.keys(sessionStorage))
        if (key.startsWith(scoped(''))) sessionStorage.removeItem(key);
    } catch {
      // Where it is denied, it holds nothing.
    }
    this.#tabEra.write((this.#era = era));
  }
}
