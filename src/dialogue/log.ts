import { LIMITS } from './limits.ts';
import type { DialogueEvent } from './patch.ts';
import { emptyState, reduce } from './reduce.ts';
import type { DialogueState } from './state.ts';
import { validateEvents } from './validate.ts';

/** A conversation: its append-only events, and the state that they add up to. */
export class DialogueLog {
  readonly #events: DialogueEvent[] = [];
  #state = emptyState();
  /** The state before each turn that changed anything. States share their unchanged parts, so these are small. */
  readonly #undoable: DialogueState[] = [];
  /** The state before the turn in hand, until that turn changes something. */
  #checkpoint: DialogueState | null = this.#state;

  /** Stored events may have been damaged, so they are checked. Appended ones come from the engine. */
  constructor(events: readonly DialogueEvent[] = []) {
    for (const event of validateEvents(events)) this.append(event);
  }

  get events(): readonly DialogueEvent[] {
    return this.#events;
  }

  get state(): DialogueState {
    return this.#state;
  }

  /** The state that an undo would bring back. */
  get previous(): DialogueState | null {
    return this.#undoable.at(-1) ?? null;
  }

  get canUndo(): boolean {
    return this.#undoable.length > 0;
  }

  append(...events: DialogueEvent[]): void {
    for (const event of events) {
      this.#events.push(event);
      if (event.op === 'undo') {
        this.#undo();
        continue;
      }
      const before = this.#state;
      this.#state = reduce(before, event);
      if (event.op === 'turn') this.#checkpoint = before;
      else if (event.op !== 'answered' && this.#state !== before) this.#keepCheckpoint();
    }
  }

  #keepCheckpoint(): void {
    if (this.#checkpoint) this.#undoable.push(this.#checkpoint);
    if (this.#undoable.length > LIMITS.undoDepth) this.#undoable.shift();
    this.#checkpoint = null;
  }

  #undo(): void {
    const restored = this.#undoable.pop();
    if (!restored) return;
    const { turn, exchanges } = this.#state;
    const kept = [...restored.exchanges, ...exchanges.slice(-1)].slice(-LIMITS.exchanges);
    this.#state = { ...restored, turn, exchanges: kept };
    this.#checkpoint = restored;
  }
}

export function replay(events: readonly DialogueEvent[]): DialogueState {
  return new DialogueLog(events).state;
}
