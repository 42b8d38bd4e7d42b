import { Conversation } from '../assistant/conversation.ts';
import type { Engine } from '../assistant/engine.ts';
import { readProfile } from '../assistant/profile.ts';
import type { PublicState } from '../assistant/public-state.ts';
import { cardsOf, PAGE, TOP_PICKS, viewOf } from '../assistant/shop.ts';
import type { Facet, Input, ProductCard, Profile } from '../assistant/view.ts';
import { WinnowError } from '../common/errors.ts';
import type { DialogueEvent, Operation } from '../dialogue/patch.ts';
import type { Choice, Question } from '../dialogue/state.ts';
import { chipsOf, type Chip } from './chips.ts';

export interface Result {
  /** The reply, with its question. It is plain text. */
  message: string;
  /** The first page of the ranking. The first `state.matches` meet the whole request. */
  products: ProductCard[];
  state: PublicState;
  /** Products in the whole ranking. */
  total: number;
  chips: Chip[];
  question: Question | null;
  facets: Facet[];
  canUndo: boolean;
}

/** Plain data, fit for `JSON.stringify`. */
export interface SavedChat {
  version: 1;
  events: DialogueEvent[];
}

/** One shopper's conversation. A call that is refused changes nothing. */
export interface Chat {
  say(message: string): Promise<Result>;
  /** Taps one of a question's choices, or of a facet's values. */
  choose(choice: Choice): Promise<Result>;
  /** Changes what is remembered, as one turn: `chat.edit(chip.remove)`. */
  edit(...operations: Operation[]): Promise<Result>;
  /** Takes back the last turn that changed anything. */
  undo(): Promise<Result>;
  /** Where the conversation stands, with no message. It takes no turn. */
  current(): Promise<Result>;
  /** Any stretch of the ranking. */
  products(offset: number, limit?: number): Promise<ProductCard[]>;
  /** What `shop.converse({ saved })` goes on from. */
  save(): SavedChat;
}

function eventsOf(saved: SavedChat): DialogueEvent[] {
  if (saved.version > 1)
    throw new WinnowError('This conversation was saved by a newer Winnow. Update Winnow to open it.');
  if (saved.version !== 1)
    throw new WinnowError('"saved" must be what chat.save() gave. If it was stored as JSON, parse it first.');
  return saved.events;
}

/** `checkOpen` throws once the shop is closed. */
export function chatOn(
  engine: Engine,
  checkOpen: () => void,
  saved?: SavedChat | null,
  profile?: Profile,
): Chat {
  const settings = { profile: readProfile(profile), topK: TOP_PICKS };
  const conversation = new Conversation(engine, settings, saved == null ? [] : eventsOf(saved));
  async function resultOf(input?: Input): Promise<Result> {
    checkOpen();
    const message = input ? conversation.send(input).message : '';
    const { cards: products, total, question, facets, canUndo, state } = viewOf(conversation);
    const chips = chipsOf(state, engine.catalog);
    // A copy, so that a caller who changes it cannot change the conversation.
    return structuredClone({
      message,
      products,
      state: conversation.state,
      total,
      chips,
      question,
      facets,
      canUndo,
    });
  }
  return {
    async say(message) {
      if (typeof message !== 'string')
        throw new WinnowError('The message must be text, such as "a kettle under 40".');
      return resultOf({ message });
    },
    choose: (choice) => resultOf({ choice }),
    edit: (...patch) => resultOf({ patch }),
    undo: () => resultOf({ patch: [{ op: 'undo' }] }),
    current: () => resultOf(),
    async products(offset, limit = PAGE) {
      checkOpen();
      if (![offset, limit].every((count) => Number.isInteger(count) && count >= 0))
        throw new WinnowError('The offset and the limit must be whole numbers, from 0.');
      return cardsOf(conversation.turn, offset, limit);
    },
    save: () => ({ version: 1, events: structuredClone([...conversation.log.events]) }),
  };
}
