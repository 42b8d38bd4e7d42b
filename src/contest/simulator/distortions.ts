import type { Catalog } from '../../store/catalog.ts';
import { cardOf, COLORS, MATERIALS } from '../card.ts';
import { pick, shuffled, type Random } from '../../common/random.ts';
import asides from './data/asides.json';
import { entriesOf, withEntries, type Intent } from './intent.ts';

const NOISE = { shortenFact: 0.5, slipInFact: 0.25, aside: 0.5, wordsKept: 4 };
const NEIGHBOURS_TRIED = 200;
/** Any cloth is a fabric, so it rules nothing out. */
const RIVAL_MATERIALS = MATERIALS.filter((material) => material !== 'fabric');

export interface Scene {
  random: Random;
  catalog: Catalog;
  /** The target's. */
  row: number;
}

/** Another order than the card's, wherever the card has one. */
export function reorder(intent: Intent, { random }: Scene): Intent {
  const entries = entriesOf(intent);
  const order = shuffled(random, entries);
  const isUnchanged = order.every((entry, index) => entry === entries[index]);
  return withEntries(intent, isUnchanged ? order.reverse() : order);
}

/** One entry never comes to mind, unless it is the only one. */
export function forgetOne(intent: Intent, { random }: Scene): Intent {
  const entries = entriesOf(intent);
  if (entries.length < 2) return intent;
  return withEntries(intent, entries.toSpliced(Math.floor(random() * entries.length), 1));
}

/** A fact half remembered: a long one may lose its end, and two letters may change places. */
export function garble(fact: string, random: Random): string {
  const words = fact.split(' ');
  if (random() < NOISE.shortenFact) words.splice(Math.max(NOISE.wordsKept, Math.ceil(words.length / 2)));
  const longWords = [...words.keys()].filter((index) => /^[a-z]{5,}$/i.test(words[index]));
  if (longWords.length && random() < NOISE.slipInFact) {
    const index = pick(random, longWords);
    const word = words[index];
    const at = 1 + Math.floor(random() * (word.length - 2));
    words[index] = word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2);
  }
  return words.join(' ');
}

export function addAside(message: string, random: Random): string {
  if (random() >= NOISE.aside) return message;
  const aside = pick(random, asides);
  return random() < 0.5 ? `${aside} ${message}` : `${message} ${aside}`;
}

/**
 * The contest's opener is true of the target, so an agent that ignores the override loses nothing. Here it names
 * a material or colour that the target lacks, and the override gives the true one. A card with neither
 * opens with an entry of a similar product.
 */
export function contradict(intent: Intent, { random, catalog, row }: Scene): Intent {
  if (!intent.override) return intent;
  const { turn } = intent.override;
  const change = (oldValue: string, newValue: string) => ({
    ...intent,
    override: { turn, oldValue, newValue },
  });
  const entries = entriesOf(intent);
  const { title, features, details, description } = catalog.product(row);
  const listing = [title, ...features, ...Object.values(details), ...description, ...entries].join(' ');
  const isFalse = (claim: string) => !listing.toLowerCase().includes(claim.toLowerCase());

  const families = [
    { prefix: '', words: RIVAL_MATERIALS },
    { prefix: 'color: ', words: COLORS.filter((color) => !/^gr[ae]y$/.test(color)) },
  ];
  for (const { prefix, words } of families) {
    const truth = entries.find((entry) => words.some((word) => entry === prefix + word));
    const rivals = words.filter(isFalse);
    if (truth && rivals.length) return change(prefix + pick(random, rivals), truth);
  }
  for (let step = 1; step < Math.min(catalog.size, NEIGHBOURS_TRIED); step++) {
    const claim = cardOf(catalog.product((row + step) % catalog.size)).find((entry) =>
      isFalse(entry.replace(/^[^:]*: /, '')),
    );
    if (claim) return change(claim, intent.override.newValue);
  }
  return intent;
}
