import phrasing from './data/phrasing.json';
import { listOf, type Definition } from './lexicon-data.ts';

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

const SHORTHANDS = new Map(Object.entries(phrasing.shorthands));

function alternativesOf(slot: string): string[] {
  return slot.split('/').flatMap((text) => {
    if (!text.startsWith('$')) return [text];
    const expansion = SHORTHANDS.get(text.slice(1));
    if (expansion === undefined) throw new Error(`The lexicon uses ${text}, which phrasing.json lacks.`);
    return alternativesOf(expansion);
  });
}

function slotsOf(written: string): string[][] {
  return [...written.matchAll(/\(([^)]*)\)|\S+/g)].map((slot) => alternativesOf(slot[1] ?? slot[0]));
}

function parse(written: string, lay: boolean): Phrase {
  const [body, head = ''] = written.replace(/^[?!]/, '').split(' > ');
  return {
    slots: slotsOf(body),
    head: slotsOf(head),
    lay,
    denied: written.startsWith('!'),
    ambiguous: written.startsWith('?'),
  };
}

/** A concept's value is a wording too, unless the entry lists it with a mark. */
export function phrasesOf({ concept, entry }: Definition): Phrase[] {
  const words = listOf(entry.words);
  const own = words.includes(`?${concept.value}`) ? [] : [concept.value.replaceAll('/', ' ')];
  return [
    ...[...own, ...words].map((written) => parse(written, false)),
    ...listOf(entry.lay).map((written) => parse(written, true)),
  ];
}

/** Every text that the slots can spell. */
export function spellOut(slots: string[][]): string[] {
  return slots.reduce(
    (starts, slot) => starts.flatMap((start) => slot.map((text) => `${start} ${text}`.trim())),
    [''],
  );
}
