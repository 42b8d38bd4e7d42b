import { oncePer } from '../../src/common/lazy.ts';
import { isSurface } from '../../src/analysis/traits.ts';
import type { Nature } from '../../src/analysis/traits.ts';
import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Mention } from '../../src/analysis/concept.ts';
import cues from './data/cues.json';
import { gapBefore, runsOn, type Passage } from '../../src/analysis/passage.ts';
import { termSet, wordSet } from '../../src/analysis/word-lists.ts';

const NEGATORS = wordSet(cues.negators);
const IMITATIONS = wordSet(cues.imitations);
const LIKENESSES = wordSet(cues.likenesses);
const FREE_THINGS = wordSet(cues.freeThings);
const LINKS = wordSet(cues.links);
const DETERMINERS = wordSet(cues.determiners);
const OBJECT_OPENERS = wordSet(cues.objectOpeners);
const partTerms = oncePer(({ words }: Lexicon) => ({
  parts: termSet([...words('trimmings')].join(' ')),
  openers: termSet([...words('trimmingOpeners')].join(' ')),
}));
const PART_CONNECTORS = wordSet(cues.partConnectors);
const IMITABLE = new Set<Nature>(['substance', 'extra', 'part']);
const MINOR_SHARE = 20;
const PART_OPENER_REACH = 7;

const natureIn = ({ lexicon }: Passage, attribute: string) => lexicon.traits(attribute).nature;
const wordAt = (passage: Passage, index: number) => passage.tokens[index]?.word ?? '';

function negatedBefore(passage: Passage, from: number): boolean {
  const at = DETERMINERS.has(wordAt(passage, from - 1)) ? from - 1 : from;
  if (!runsOn(passage, at)) return false;
  const before = wordAt(passage, at - 1);
  if (NEGATORS.has(before)) return true;
  if (wordAt(passage, at - 2) === 'free' && (before === 'of' || before === 'from')) return true;
  // "No wool or leather" denies both; "no lining and long sleeves" only the first.
  return before === 'or' && NEGATORS.has(wordAt(passage, at - 3));
}

/** "No loud branding, …": one word may stand between, if the phrase ends with the mention. */
function negatedAtOneRemove(passage: Passage, { attribute, from, to }: Mention): boolean {
  if (natureIn(passage, attribute) !== 'motif' || runsOn(passage, to)) return false;
  return wordAt(passage, from - 2) === 'no' && [from - 1, from].every((at) => gapBefore(passage, at) === ' ');
}

function freeAt(passage: Passage, index: number): boolean {
  if (wordAt(passage, index) !== 'free' || !runsOn(passage, index)) return false;
  return !(runsOn(passage, index + 1) && FREE_THINGS.has(wordAt(passage, index + 1)));
}

function deniedAfter(passage: Passage, { attribute, to }: Mention): boolean {
  if (freeAt(passage, to)) return true;
  if (wordAt(passage, to) === 'no' && gapBefore(passage, to).includes(':')) return !runsOn(passage, to + 1);
  // "Nickel and lead free" shares its last word, but "cotton and wrinkle free" does not.
  const shared = LINKS.has(wordAt(passage, to)) ? to + 1 : /[&/]/.test(gapBefore(passage, to)) ? to : -1;
  const startsOwnMention = passage.mentions.some((other) => other.from === shared && other.to > shared + 1);
  return (
    natureIn(passage, attribute) === 'substance' &&
    shared >= 0 &&
    !startsOwnMention &&
    freeAt(passage, shared + 1)
  );
}

/** "No hood", "nickel-free", "unlined", "faux silk", "Pockets: no". */
export function isDenied(passage: Passage, mention: Mention): boolean {
  const { attribute, from } = mention;
  const imitated =
    IMITABLE.has(natureIn(passage, attribute)) &&
    runsOn(passage, from) &&
    IMITATIONS.has(wordAt(passage, from - 1));
  const negated = negatedBefore(passage, from) || negatedAtOneRemove(passage, mention);
  return mention.denied === true || imitated || negated || deniedAfter(passage, mention);
}

/** "Leaves your hands free" names no pattern. */
export function isVerb(passage: Passage, { attribute, from, to }: Mention): boolean {
  const single =
    natureIn(passage, attribute) === 'motif' && to - from === 1 && wordAt(passage, from).endsWith('s');
  return single && runsOn(passage, to) && OBJECT_OPENERS.has(wordAt(passage, to));
}

/** "Linen-look" and "cashmere feel" name no material. */
export function isLikeness(passage: Passage, { attribute, from, to }: Mention): boolean {
  if (natureIn(passage, attribute) !== 'substance') return false;
  return (runsOn(passage, to) && LIKENESSES.has(wordAt(passage, to))) || wordAt(passage, from - 1) === 'like';
}

function partFollows(passage: Passage, { attribute, to }: Mention, type: string | null): boolean {
  // The part may come after another name for the same stuff: "rubber (TPR) soles", "cotton jersey lining".
  const alias = passage.mentions.find((other) => other.from === to && other.attribute === attribute);
  const at = alias && !gapBefore(passage, to).includes(',') ? alias.to : to;
  if (
    !partTerms(passage.lexicon).parts.has(passage.tokens[at]?.term) ||
    /[.,;:]/.test(gapBefore(passage, at))
  )
    return false;
  // In "cotton zip hoodie" and "silk blouse" the next word describes the product, or is it.
  const isProduct = (noun: Mention) =>
    type === null || passage.lexicon.relation(noun, { attribute: 'type', value: type }) !== 'rival';
  return !passage.mentions.some(
    (noun) => noun.attribute === 'type' && noun.from <= at + 2 && noun.to > at && isProduct(noun),
  );
}

function partPrecedes(passage: Passage, from: number): boolean {
  for (let at = from - 1; at >= 0 && at >= from - PART_OPENER_REACH; at--) {
    const gap = gapBefore(passage, at + 1);
    if (/[.,;!\n]/.test(gap)) return false;
    const { term, word } = passage.tokens[at];
    if (!partTerms(passage.lexicon).openers.has(term)) continue;
    return gap.includes(':') || word.startsWith('contain') || PART_CONNECTORS.has(wordAt(passage, at + 1));
  }
  return false;
}

/** Whether a colour, material or pattern is that of a lining, trim or sole, or a small share of a blend. */
export function isMinor(passage: Passage, mention: Mention, type: string | null): boolean {
  const { attribute, from } = mention;
  if (!isSurface(natureIn(passage, attribute))) return false;
  const share = gapBefore(passage, from).includes('%') ? Number(wordAt(passage, from - 1)) : NaN;
  return share < MINOR_SHARE || partFollows(passage, mention, type) || partPrecedes(passage, from);
}
