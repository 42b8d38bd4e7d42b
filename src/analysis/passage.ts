import type { Nature } from './traits.ts';
import type { Lexicon } from './lexicon/lexicon.ts';
import type { Mention } from './concept.ts';
import { tokenize, type Token } from './normalize.ts';

/** Beyond this a text is boilerplate or a pasted page, and reading it would only cost time. */
const MAX_LENGTH = 4000;
const MIN_LAY_LENGTH = 3;
/** A lay phrase can change the sense of these words: "looks like leather", "grayish blue". */
const OVERRULED = new Set<Nature>(['type', 'hue', 'substance']);

/** One piece of a listing, with the concepts that it names. */
export interface Passage {
  lexicon: Lexicon;
  text: string;
  tokens: Token[];
  /** In text order. None lies inside a longer one, or in the brand's name. */
  mentions: Mention[];
}

/** `mentions` come by start and then shortest. */
function outermost(mentions: Mention[], lexicon: Lexicon): Mention[] {
  const firm = mentions.filter((mention) => !mention.ambiguous);
  let first = 0;
  return mentions.filter((mention) => {
    while (first < firm.length && firm[first].to <= mention.from) first++;
    for (let at = first; at < firm.length && firm[at].from <= mention.from; at++) {
      const other = firm[at];
      const longer = other.to - other.from > mention.to - mention.from;
      if (other.to >= mention.to && (longer || mention.ambiguous) && hides(other, mention, lexicon))
        return false;
    }
    return true;
  });
}

/** "Neck tie" in "crew neck tie dye" is only the end of one phrase and the start of the next. */
function isNoStraddler({ from, to }: Mention, _: number, all: Mention[]): boolean {
  if (to - from === 1) return true;
  const before = all.find((other) => other.from < from && other.to > from && !other.lay);
  return (
    !before ||
    !all.some((after) => after.from === before.to && after.from < to && after.to > to && !after.lay)
  );
}

function hides(outer: Mention, inner: Mention, lexicon: Lexicon): boolean {
  // A shopper's turn of phrase does not outrank the trade's word: "ruffles on the sleeves" are still ruffles.
  if (outer.lay && !inner.lay && !inner.ambiguous)
    return OVERRULED.has(lexicon.traits(inner.attribute).nature);
  return !(inner.attribute === 'type' && inner.from === outer.from && inner.to === outer.to);
}

/** In a listing, a short lay phrase is too often a chance run of words. */
const isChance = ({ lay, attribute, from, to }: Mention, lexicon: Lexicon) =>
  lay && lexicon.traits(attribute).nature !== 'hue' && to - from < MIN_LAY_LENGTH;

function brandStarts(tokens: Token[], brand: readonly string[]): number[] {
  const starts: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    if (tokens[at].term === brand[0] && brand.every((term, index) => tokens[at + index]?.term === term))
      starts.push(at);
  }
  // A one-word brand may return as a plain word: "Coral Women's Coral Dress".
  return brand.length === 1 ? starts.slice(0, 1) : starts;
}

export function readPassage(whole: string, lexicon: Lexicon, brand: readonly string[] = []): Passage {
  const text = whole.slice(0, MAX_LENGTH);
  const tokens = tokenize(text);
  const starts = brandStarts(tokens, brand);
  const mentions = lexicon
    .findMentions(tokens, text)
    .filter(
      (mention) =>
        !isChance(mention, lexicon) &&
        !starts.some((start) => mention.from < start + brand.length && mention.to > start),
    );
  return {
    lexicon,
    text,
    tokens,
    mentions: mentions.length > 1 ? outermost(mentions, lexicon).filter(isNoStraddler) : mentions,
  };
}

/** The characters between the token at this index and the one before it. */
export function gapBefore({ text, tokens }: Passage, index: number): string {
  return text.slice(tokens[index - 1]?.end ?? 0, tokens[index]?.start);
}

/** Whether only a space or a hyphen separates the token at this index from the one before it. */
export function runsOn(passage: Passage, index: number): boolean {
  if (index <= 0 || index >= passage.tokens.length) return false;
  const gap = gapBefore(passage, index);
  return gap === ' ' || /^[\s™®-]?\s?$/.test(gap);
}
