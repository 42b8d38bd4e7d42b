import * as v from 'valibot';
import { WinnowError } from '../../common/errors.ts';
import { pick, type Random } from '../../common/random.ts';
import official from './data/official-frames.json';
import reworded from './data/reworded-frames.json';
import { checked, parseJson } from '../../common/checked.ts';

const FRAMES_VERSION = 1;

/** The slots that each kind of message must fill. Any frame that answers a question may use `{attribute}` too. */
const SLOTS = {
  buying: ['category', 'facts'],
  browsing: ['category'],
  tentative: ['category', 'facts'],
  override: ['facts'],
  unasked: [],
  declined: [],
  disclosing: ['facts'],
  exhausted: [],
} satisfies Record<string, string[]>;
const ANSWERS = ['declined', 'disclosing', 'exhausted'];
const SLOT = /\{(\w+)\}/g;

export type Move = keyof typeof SLOTS;
/** Sentences with slots for each kind of message, and the words that go between two facts. */
export type Frames = Record<Move | 'joiners', string[]>;

/** What a shopper means to say, before it is put into words. */
export interface Utterance {
  move: Move;
  category?: string;
  facts?: string[];
  attribute?: string;
}

export const OFFICIAL_FRAMES: Frames = official;
export const REWORDED_FRAMES: Frames = reworded;

const MOVES = Object.keys(SLOTS) as Move[];
const choices = v.optional(v.pipe(v.array(v.string()), v.nonEmpty('must have a length of 1 or more')));
const framesSchema = v.strictObject({
  version: v.optional(v.number()),
  ...v.entriesFromList([...MOVES, 'joiners'], choices),
});

function checkSlots(move: Move, frame: string): void {
  const required: string[] = SLOTS[move];
  const allowed = ANSWERS.includes(move) ? [...required, 'attribute'] : required;
  const used = [...frame.matchAll(SLOT)].map((match) => match[1]);
  const missing = required.find((slot) => !used.includes(slot));
  if (missing) throw new WinnowError(`The "${move}" frame "${frame}" needs a {${missing}} slot.`);
  const stray = used.find((slot) => !allowed.includes(slot));
  if (stray) throw new WinnowError(`The "${move}" frame "${frame}" cannot have a {${stray}} slot.`);
}

/** Reads a frames file's text or object. A kind of message that it leaves out keeps the contest's wording. */
export function parseFrames(source: unknown): Frames {
  const place = 'The frames file';
  const value = typeof source === 'string' ? parseJson(source, place) : source;
  const { version = FRAMES_VERSION } = checked(v.object({ version: v.optional(v.number()) }), value, place);
  if (version > FRAMES_VERSION) {
    throw new WinnowError(`${place} has version ${version}, which needs a newer Winnow. Update Winnow.`);
  }
  const given = checked(framesSchema, value, place);
  const frames = { ...OFFICIAL_FRAMES, joiners: given.joiners ?? OFFICIAL_FRAMES.joiners };
  for (const move of MOVES) {
    frames[move] = given[move] ?? frames[move];
    for (const frame of frames[move]) checkSlots(move, frame);
  }
  return frames;
}

export function putIntoWords(utterance: Utterance, frames: Frames, random: Random): string {
  const { move, category = '', facts = [], attribute = '' } = utterance;
  const values: Record<string, string> = {
    category,
    attribute,
    facts: facts.join(pick(random, frames.joiners)),
  };
  return pick(random, frames[move]).replace(SLOT, (_, slot: string) => values[slot]);
}
