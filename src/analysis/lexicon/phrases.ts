import type { Concept } from '../concept.ts';
import { listOf, type Definition } from './definitions.ts';

type Shorthands = Definition['shorthands'];

/** One wording of a concept, as its data file writes it. */
export interface Wording {
  concept: Concept;
  written: string;
  lay: boolean;
  shorthands: Shorthands;
}

/** One wording of a concept, with its alternatives still folded. */
export interface Phrase {
  /** Each slot holds the texts that may fill it. The empty text makes it optional. */
  slots: string[][];
  /** Slots that must follow, perhaps after some adjectives, but are no part of the mention. */
  head: string[][];
  lay: boolean;
  denied: boolean;
  ambiguous: boolean;
}

const SLOTS = /\([^)]*\)|\S+/g;

function alternativesOf(slot: string, shorthands: Shorthands): string[] {
  if (!slot.includes('$')) return slot.split('/');
  return slot.split('/').flatMap((text) => {
    if (!text.startsWith('$')) return [text];
    const expansion = shorthands[text.slice(1)];
    if (expansion === undefined)
      throw new Error(`The lexicon uses ${text}, which its pack's shorthands lack.`);
    return alternativesOf(expansion, shorthands);
  });
}

function slotsOf(written: string, shorthands: Shorthands): string[][] {
  return (written.match(SLOTS) ?? []).map((slot) => fillingsOf(slot, shorthands));
}

const fillingsOf = (slot: string, shorthands: Shorthands) =>
  alternativesOf(slot.startsWith('(') ? slot.slice(1, -1) : slot, shorthands);
const unmarked = (written: string) => (written[0] === '?' || written[0] === '!' ? written.slice(1) : written);

export function parse({ written, lay, shorthands }: Wording): Phrase {
  const [body, head = ''] = unmarked(written).split(' > ');
  return {
    slots: slotsOf(body, shorthands),
    head: slotsOf(head, shorthands),
    lay,
    denied: written.startsWith('!'),
    ambiguous: written.startsWith('?'),
  };
}

/** The texts that a wording can start with. This reads no more of it than it must. */
export function openingsOf({ written, shorthands }: Wording): string[] {
  const openings: string[] = [];
  for (const slot of unmarked(written).match(SLOTS) ?? []) {
    const texts = fillingsOf(slot, shorthands);
    for (const text of texts) if (text) openings.push(text);
    if (!texts.includes('')) break;
  }
  return openings;
}

/** A concept's value is a wording too, unless the entry lists it with a mark. */
export function wordingsIn({ concept, entry, shorthands }: Definition): Wording[] {
  const words = listOf(entry.words);
  if (!words.includes(`?${concept.value}`)) words.unshift(concept.value.replaceAll('/', ' '));
  return words
    .map((written) => ({ concept, written, lay: false, shorthands }))
    .concat(listOf(entry.lay).map((written) => ({ concept, written, lay: true, shorthands })));
}

export const phrasesOf = (definition: Definition): Phrase[] => wordingsIn(definition).map(parse);

/** Every text that the slots can spell. */
export function spellOut(slots: string[][]): string[] {
  return slots.reduce(
    (starts, slot) => starts.flatMap((start) => slot.map((text) => `${start} ${text}`.trim())),
    [''],
  );
}
