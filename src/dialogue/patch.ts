import type {
  Answer,
  Category,
  Errand,
  Heard,
  Price,
  Question,
  Sort,
  Strength,
  SupersededReason,
  Wish,
} from './state.ts';

/** One change to the state. A message and a tap both become a list of these. */
export type Operation =
  /** `switched` marks another product altogether, as against a narrower or wider name for the same one. */
  | { op: 'setCategory'; category: Category | null; switched?: true }
  | { op: 'add'; wish: Wish }
  | { op: 'remove'; id: number; reason: SupersededReason }
  /** Brings back a superseded constraint. */
  | { op: 'restore'; id: number }
  | { op: 'setStrength'; id: number; strength: Strength }
  /** Makes an active constraint an alternative to the others of that group. */
  | { op: 'setGroup'; id: number; group: string }
  | { op: 'word'; wording: string }
  | { op: 'setPrice'; price: Price }
  | { op: 'setSort'; sort: Sort }
  | { op: 'setErrand'; errand: Errand | null }
  /** Only marks the attribute as settled. Dropping its constraints takes `remove`. */
  | { op: 'noPreference'; attribute: string }
  | { op: 'reject'; products: string[] }
  | { op: 'unreject'; products: string[] }
  | { op: 'skip'; products: string[] }
  | { op: 'like'; product: string | null }
  /** Takes back the last turn that changed anything. */
  | { op: 'undo' }
  | { op: 'reset' };

export type Patch = Operation[];

/** The append-only log is a list of these. A turn is one `turn`, its operations, then one `answered`. A question's
 * answer follows as `told`. A turn that only asks is an `aside`, which has nothing else and leaves the state alone. */
export type DialogueEvent =
  | { op: 'turn'; heard: Heard | null; aside?: true }
  | Operation
  | { op: 'answered'; question: Question | null; picks: string[]; shown: string[] }
  | { op: 'told'; answer: Answer };
