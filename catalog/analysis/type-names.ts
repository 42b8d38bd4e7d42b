import type { Mention } from '../../src/text/concept.ts';
import { isKindOf } from '../../src/text/lexicon.ts';
import cues from './data/cues.json';
import { gapBefore, type Passage } from './passage.ts';
import { wordSet } from './word-lists.ts';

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
}

type Span = [from: number, to: number];

/** Cuts the passage before each of the words and at each of the marks, but never through a mention. */
function phrasesOf(passage: Passage, words: ReadonlySet<string>, marks: RegExp): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (let at = 1; at < passage.tokens.length; at++) {
    const gap = gapBefore(passage, at);
    const breaks = (gap !== ' ' && marks.test(gap)) || (gap !== '-' && words.has(passage.tokens[at].word));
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
      return { ...mention, final: at === to };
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

/** The title's head noun first, then its other type words. What follows "with" or "for" is never the head. */
export function titleTypes(title: Passage): { head?: TypeName; others: TypeName[] } {
  const phrases = phrasesOf(title, BREAK_WORDS, BREAK_MARKS).map((span) => ({
    span,
    names: namesIn(title, span),
  }));
  const own = phrases.filter(({ span }) => span[0] === 0 || !COMPANION_WORDS.has(title.tokens[span[0]].word));
  const heads = own.flatMap(({ span, names }) => headOf(names, span) ?? []);
  const head = heads.find((name) => !name.ambiguous || name.final) ?? heads[0];
  return { head, others: own.flatMap(({ names }) => names) };
}

/** The types of a category's name or a type field: one for "Dress Shoes", two for "Clogs & Mules". */
export function listedTypes(label: Passage): TypeName[] {
  const spans = phrasesOf(label, LIST_WORDS, /[,&/]/);
  return spans.flatMap((span) => headOf(namesIn(label, span), span) ?? []).filter((name) => name.final);
}

/** The noun of a description that opens by naming the product: "Short, 5-pocket skirt in washed denim". */
export function openingType(passage: Passage): TypeName | undefined {
  const [span] = phrasesOf(passage, BREAK_WORDS, /[.;:!(—]/);
  const head = span[1] <= MAX_OPENING_LENGTH ? headOf(namesIn(passage, span), span) : undefined;
  return head?.final ? head : undefined;
}
