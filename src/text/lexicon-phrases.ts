import type { Concept } from '../analysis/concept.ts';
import phrasing from './data/phrasing.json';
import { listOf, type Definition } from './lexicon-data.ts';

/** One wording of a concept, as its data file writes it. */
export interface Wording {
  concept: Concept;
  written: string;
  lay: boolean;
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
const SHORTHANDS = new Map(Object.entries(phrasing.shorthands));

function alternativesOf(slot: string): string[] {
  if (!slot.includes('$')) return slot.split('/');
  return slot.split('/').flatMap((text) => {
    if (!text.startsWith('$')) return [text];
    const expansion = SHORTHANDS.get(text.slice(1));
    if (expansion === undefined) throw new Error(`The lexicon uses ${text}, which phrasing.json lacks.`);
    return alternativesOf(expansion);
  });
}

function slotsOf(written: string): string[][] {
  return (written.match(SLOTS) ?? []).map(fillingsOf);
}

const fillingsOf = (slot: string) => alternativesOf(slot.startsWith('(') ? slot.slice(1, -1) : slot);
const unmarked = (written: string) => (written[0] === '?' || written[0] === '!' ? written.slice(1) : written);

export function parse({ written, lay }: Wording): Phrase {
  const [body, head = ''] = unmarked(written).split(' > ');
  return {
    slots: slotsOf(body),
    head: slotsOf(head),
    lay,
    denied: written.startsWith('!'),
    ambiguous: written.startsWith('?'),
  };
}

/** The texts that a wording can start with. This reads no more of it than it must. */
export function openingsOf({ written }: Wording): string[] {
  const openings: string[] = [];
  for (const slot of unmarked(written).match(SLOTS) ?? []) {
    const texts = fillingsOf(slot);
    for (const text of texts) if (text) openings.push(text);
    if (!texts.includes('')) break;
  }
  return openings;
}

/** A concept's value is a wording too, unless the entry lists it with a mark. */
export function wordingsIn({ concept, entry }: Definition): Wording[] {
  const words = listOf(entry.words);
  if (!words.includes(`?${concept.value}`)) words.unshift(concept.value.replaceAll('/', ' '));
  return words
    .map((written) => ({ concept, written, lay: false }))
    .concat(listOf(entry.lay).map((written) => ({ concept, written, lay: true })));
}

export const phrasesOf = (definition: Definition): Phrase[] => wordingsIn(definition).map(parse);

/** Every text that the slots can spell. */
export function spellOut(slots: string[][]): string[] {
  return slots.reduce(
    (starts, slot) => starts.flatMap((start) => slot.map((text) => `${start} ${text}`.trim())),
    [''],
  );
}
