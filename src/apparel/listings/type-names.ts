import type { Mention } from '../../analysis/concept.ts';
import { isKindOf } from './lexicon.ts';
import cues from './data/cues.json';
import { gapBefore, type Passage } from '../../analysis/passage.ts';
import { wordSet } from '../../analysis/word-lists.ts';

const BREAK_WORDS = wordSet(cues.titleBreaks);
const COMPANION_WORDS = wordSet(cues.companionWords);
const LIST_WORDS = wordSet(cues.links);
const BREAK_MARKS = /[,;:|()[\].!—–]|\s-\s?|-\s/;
/** Longer phrases are strings of keywords, in which the first noun is the product rather than the last. */
const MAX_PHRASE_LENGTH = 10;
const MAX_OPENING_LENGTH = 9;

/** A type that some words name. */
export interface TypeName extends Mention {
  /** Nothing but sizes, colours and the like follows it in its phrase: `ring` in "gold ring", not in "ring light". */
  final: boolean;
  /** No unknown word stands just before it: `top` in "ribbed top", not in "table top". */
  plain: boolean;
}

type Span = [from: number, to: number];

/** Cuts the passage before each of the words and at each of the marks, but never through a mention. */
function phrasesOf(passage: Passage, words: ReadonlySet<string>, marks: RegExp): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (let at = 1; at < passage.tokens.length; at++) {
    const gap = gapBefore(passage, at);
    const breaks =
      (gap !== ' ' && marks.test(gap)) ||
      (words.has(passage.tokens[at].word) && gap !== '-' && gapBefore(passage, at + 1) !== '-');
    if (!breaks || passage.mentions.some((mention) => mention.from < at && mention.to > at)) continue;
    spans.push([from, at]);
    from = at;
  }
  return [...spans, [from, passage.tokens.length]];
}

function namesIn(passage: Passage, [from, to]: Span): TypeName[] {
  const described = (at: number) =>
    /\d/.test(passage.tokens[at].word) ||
    passage.mentions.some((mention) => mention.from <= at && mention.to > at && !mention.ambiguous);
  return passage.mentions
    .filter((mention) => mention.attribute === 'type' && mention.from >= from && mention.to <= to)
    .map((mention) => {
      let at = mention.to;
      while (at < to && described(at)) at++;
      const { attribute, value, ambiguous } = mention;
      const plain = mention.from === from || described(mention.from - 1);
      return { attribute, value, from: mention.from, to: mention.to, ambiguous, plain, final: at === to };
    });
}

/** The head of "sock boots" is the last noun; of "cardigan sweater top", the most specific. */
function headOf(names: TypeName[], [from, to]: Span): TypeName | undefined {
  const firm = names.filter((name) => !name.ambiguous || name.to === to);
  const candidates = firm.length ? firm : names;
  let last = candidates.length - 1;
  if (to - from > MAX_PHRASE_LENGTH) {
    last = 0;
    while (candidates[last + 1] && candidates[last + 1].from <= candidates[last].to) last++;
  }
  const head = candidates[last];
  if (!head) return undefined;
  const sameWords = candidates.find((name) => name.from === head.from && !name.ambiguous) ?? head;
  const specific = names.reduce(
    (best, name) => (!name.ambiguous && isKindOf(name, best) ? name : best),
    sameWords,
  );
  return { ...specific, final: head.final };
}

/** The heads of a phrase: two in "lehenga & blouse", one in "shirt and shorts set". */
function headsOf(passage: Passage, names: TypeName[], span: Span): TypeName[] {
  const head = headOf(names, span);
  if (!head) return [];
  const joined = (at: number) => passage.tokens[at]?.word === 'and' || /[&+/]/.test(gapBefore(passage, at));
  const first = names.find((name) => !name.ambiguous && name.to <= head.from && joined(name.to));
  return first && !head.value.endsWith('set') ? [{ ...first, final: head.final }, head] : [head];
}

export interface TitleTypes {
  /** The head noun, or two that are joined. */
  heads: TypeName[];
  /** Every type word but the companions. */
  others: TypeName[];
  /** What the product comes with. */
  companions: TypeName[];
}

/** What follows "with" or "for" is never the head. */
export function titleTypes(title: Passage): TitleTypes {
  const found: TitleTypes = { heads: [], others: [], companions: [] };
  if (!title.mentions.some((mention) => mention.attribute === 'type')) return found;
  const isSure = (head: TypeName) => head.final || !head.ambiguous;
  for (const span of phrasesOf(title, BREAK_WORDS, BREAK_MARKS)) {
    const names = namesIn(title, span);
    const opener = span[0] === 0 ? '' : title.tokens[span[0]].word;
    const heads = headsOf(title, names, span);
    if (opener === 'with') found.companions.push(...heads);
    if (COMPANION_WORDS.has(opener)) continue;
    found.others.push(...names);
    if (!found.heads.length || (!found.heads.some(isSure) && heads.some(isSure))) found.heads = heads;
  }
  if (found.heads.length > 1) found.companions.push(...found.heads);
  return found;
}

/** The types of a category's name or a type field: one for "Dress Shoes", two for "Clogs & Mules". */
export function listedTypes(label: Passage): TypeName[] {
  const spans = phrasesOf(label, LIST_WORDS, /[,&/]/);
  return spans.flatMap((span) => headOf(namesIn(label, span), span) ?? []).filter((name) => name.final);
}

/** The noun of a description that opens by naming the product: "Short, 5-pocket skirt in washed denim". */
export function openingType(passage: Passage): TypeName | undefined {
  if (!passage.mentions.some((mention) => mention.attribute === 'type')) return undefined;
  const start = { ...passage, tokens: passage.tokens.slice(0, MAX_OPENING_LENGTH + 1) };
  const [span] = phrasesOf(start, BREAK_WORDS, /[.;:!(—]/);
  const heads = span[1] <= MAX_OPENING_LENGTH ? headsOf(start, namesIn(start, span), span) : [];
  return heads.length === 1 && heads[0].final ? heads[0] : undefined;
}
