import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  OFFICIAL_FRAMES,
  parseFrames,
  putIntoWords,
  REWORDED_FRAMES,
} from '../../src/contest/simulator/frames.ts';
import { entriesOf } from '../../src/contest/simulator/intent.ts';
import { SHOPPER_NAMES, shopperFor } from '../../src/contest/simulator/shoppers.ts';
import { seededRandom } from '../../src/common/random.ts';
import { propertyOptions } from '../support/property.ts';
import { catalogFromLines, hear, ROWS, session } from './support.ts';

const catalog = await catalogFromLines(ROWS);
const CARD = ['cotton', 'color: red', 'Crew neck with a ribbed trim', 'Machine wash'];
const OPEN_QUESTIONS = Array(9).fill('other');
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const talk = (shopper: string, seed: number, scenario = 'buying') =>
  hear(catalog, session('TEE', scenario), OPEN_QUESTIONS, { shopper, seed });
const intents = (shopper: any, played: any) =>
  SEEDS.map((seed) => shopperFor(catalog, played, { shopper, seed }).intent);

describe('the harsher shoppers', () => {
  it.each(SHOPPER_NAMES)('%s says the same again for the same seed', async (shopper) => {
    expect(await talk(shopper, 3, 'intent_override')).toEqual(await talk(shopper, 3, 'intent_override'));
  });

  it('reworded quotes every fact on the same turn, in other sentences', async () => {
    const official = await talk('official', 1);
    const openers = new Set();
    for (const seed of SEEDS) {
      const messages = await talk('reworded', seed);
      openers.add(messages[0]);
      expect(messages[0]).toContain('Women Tops');
      expect(CARD.map((fact) => messages.findIndex((message) => message.includes(fact)))).toEqual([
        0, 1, 1, 2,
      ]);
      expect(messages.filter((message) => official.includes(message))).toEqual([]);
    }
    expect(openers.size).toBeGreaterThan(7);
  });

  it('reordered has the same facts, never in the card’s order', () => {
    for (const intent of intents('reordered', session('TEE'))) {
      expect(entriesOf(intent)).not.toEqual(CARD);
      expect(entriesOf(intent).toSorted()).toEqual(CARD.toSorted());
    }
  });

  it('noisy forgets one fact, but not its only one', () => {
    for (const intent of intents('noisy', session('TEE'))) expect(entriesOf(intent)).toHaveLength(3);
    for (const intent of intents('noisy', session('SOCK1'))) expect(intent.hard).toEqual(['Ankle socks 1']);
  });

  it('noisy cuts facts short, mistypes and chats', async () => {
    const said = (await Promise.all(SEEDS.map((seed) => talk('noisy', seed)))).flat().join('\n');
    expect(said).toMatch(/Crew neck with a[.;]/);
    expect(said).toMatch(/\bc(?!otton)[otn]{5}\b/);
    expect(said).toContain('on the bus');
  });

  it('contradicting opens with a material that the target lacks, then gives the true one', () => {
    for (const { override } of intents('contradicting', session('TEE', 'intent_override'))) {
      expect(override!.oldValue).toMatch(/^(polyester|nylon|leather|wool|spandex|silk|rayon)$/);
      expect(override!.newValue).toBe('cotton');
    }
  });

  it('contradicting borrows another product’s entry where the card has no material or colour', () => {
    const [{ override }] = intents('contradicting', session('PLAIN', 'intent_override'));
    expect(['Racer back', 'Dropped hem']).not.toContain(override!.oldValue);
    expect(override!.newValue).toBe('Racer back');
  });
});

describe('a frames file', () => {
  it('of version 1 words the reworded shopper, with the contest’s sentences for the rest', async () => {
    const frames = parseFrames(
      readFileSync(new URL('../fixtures/frozen/frames-v1.json', import.meta.url), 'utf8'),
    );
    const messages = await hear(catalog, session('TEE'), ['other', 'size'], { shopper: 'reworded', frames });
    expect(messages.slice(0, 3)).toEqual([
      'Wanted: Women Tops, and cotton above all.',
      'As to other: color: red & Crew neck with a ribbed trim!',
      "I don't have an additional preference for size.",
    ]);
  });

  it('is what the built-in sentences are', () => {
    expect(REWORDED_FRAMES).toMatchObject(parseFrames(REWORDED_FRAMES));
  });

  it.each([
    ['{', 'not valid JSON'],
    [{ version: 2, greeting: [] }, 'needs a newer Winnow'],
    [{ byuing: ['x'] }, '"byuing" is not a known name'],
    [{ buying: [] }, '"buying" must have a length of 1 or more'],
    [{ buying: ['I want {category}'] }, 'needs a {facts} slot'],
    [{ browsing: ['{category} in {attribute}'] }, 'cannot have a {attribute} slot'],
  ])('is refused with the cause: %j', (source, cause) => {
    expect(() => parseFrames(source)).toThrow(cause);
  });

  it('never reads a listing’s text as a slot', () => {
    const text = fc.oneof(fc.string(), fc.constantFrom('{category}', '{facts}', '$&', "$'"));
    fc.assert(
      fc.property(text, text, (category, fact) => {
        const said = putIntoWords(
          { move: 'tentative', category, facts: [fact] },
          OFFICIAL_FRAMES,
          seededRandom(1),
        );
        expect(said).toBe(`I'm looking for ${category}. ${fact}`);
      }),
      propertyOptions(),
    );
  });
});
