import type { Mention } from '../../src/text/concept.ts';
import { findMentions } from '../../src/text/lexicon.ts';
import { tokenize, type Token } from '../../src/text/normalize.ts';

/** One piece of a listing, with the concepts that it names. */
export interface Passage {
  text: string;
  tokens: Token[];
  /** In text order. None lies inside a longer one, or in the brand's name. */
  mentions: Mention[];
}

/** `mentions` come by start and then shortest. */
function outermost(mentions: Mention[]): Mention[] {
  const firm = mentions.filter((mention) => !mention.ambiguous);
  let first = 0;
  return mentions.filter((mention) => {
    while (first < firm.length && firm[first].to <= mention.from) first++;
    for (let at = first; at < firm.length && firm[at].from <= mention.from; at++) {
      const other = firm[at];
      const longer = other.to - other.from > mention.to - mention.from;
      if (other.to >= mention.to && (longer || mention.ambiguous) && hides(other, mention)) return false;
    }
    return true;
  });
}

function hides(outer: Mention, inner: Mention): boolean {
  // A shopper's turn of phrase does not outrank the trade's word: "ruffles on the sleeves" are still ruffles.
  if (outer.lay && !inner.lay && !inner.ambiguous) return inner.attribute !== 'feature';
  return !(inner.attribute === 'type' && inner.from === outer.from && inner.to === outer.to);
}

function brandSpan(tokens: Token[], brand: readonly string[]): [from: number, to: number] {
  const from = brand.length
    ? tokens.findIndex((_, at) => brand.every((term, index) => tokens[at + index]?.term === term))
    : -1;
  return from < 0 ? [0, 0] : [from, from + brand.length];
}

export function readPassage(text: string, brand: readonly string[] = []): Passage {
  const tokens = tokenize(text);
  const [from, to] = brandSpan(tokens, brand);
  const outside = findMentions(tokens, text).filter((mention) => mention.from >= to || mention.to <= from);
  return { text, tokens, mentions: outermost(outside) };
}

/** The characters between the token at this index and the one before it. */
export function gapBefore({ text, tokens }: Passage, index: number): string {
  return text.slice(tokens[index - 1]?.end ?? 0, tokens[index]?.start);
}

/** Whether only a space or a hyphen separates the token at this index from the one before it. */
export function runsOn(passage: Passage, index: number): boolean {
  return index > 0 && index < passage.tokens.length && /^[\s™®-]?\s?$/.test(gapBefore(passage, index));
}
