import type { Patch } from '../dialogue/patch.ts';
import type { DialogueState, Heard } from '../dialogue/state.ts';
import type { Fact } from '../analysis/concept.ts';
import type { Vocabulary } from '../analysis/vocabulary.ts';

export interface ReaderContext {
  /** The state before this message. Its last exchange holds the question just asked and the products shown. */
  state: DialogueState;
  /** The state that an undo would bring back (`DialogueLog.previous`), for "undo that and make it blue". */
  previous?: DialogueState | null;
  vocabulary: Vocabulary;
  /** For "like the first but in tan" and "cheaper". Null if the product has left the catalog. */
  lookUp(productId: string): { facts: Fact[]; price: number | null } | null;
}

export type Remark =
  | 'greeting'
  | 'thanks'
  | 'goodbye'
  | 'help'
  | 'identity'
  | 'chat'
  | 'browsing'
  | 'saving'
  | 'orders'
  | 'unclear';

/** What the reader made of one message. */
export interface Reading {
  patch: Patch;
  heard: Heard;
  repairs: { typed: string; meant: string }[];
  /** What the message held besides wishes. `unclear` is a message of which nothing was understood. */
  remarks: Remark[];
}
