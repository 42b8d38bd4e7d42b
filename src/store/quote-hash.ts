import type { Token } from '../analysis/normalize.ts';

/** Longer pieces of a listing are known only by their card entry, which is cut shorter than this. */
export const MAX_QUOTE_TOKENS = 120;

/**
 * A quotation is stored as two numbers. `words` is a hash of its words. `check` holds 16 more bits of that, so that
 * a chance match is out of the question, and 16 bits of its exact spelling.
 */
export interface QuoteKey {
  words: number;
  check: number;
}

export function hashText(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export function extendWords(hash: number, wordHash: number): number {
  const mixed = Math.imul((hash ^ wordHash) + 0x7f4a7c15, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** The key of the tokens from `from` up to `to`, which must not be empty. */
export function quoteKey(text: string, tokens: readonly Token[], from = 0, to = tokens.length): QuoteKey {
  let words = 0;
  let second = 1;
  for (let at = from; at < to; at++) {
    words = extendWords(words, hashText(tokens[at].word));
    second = extendWords(second, hashText(tokens[at].word, 0x5bd1e995));
  }
  const spelling = hashText(
    text.slice(tokens[from].start, tokens[to - 1].end).replace(/\s{2,}|[^\S ]/g, ' '),
  );
  return { words, check: ((second & 0xffff0000) | (spelling >>> 16)) >>> 0 };
}

export const sameWords = (check: number, other: number) => check >>> 16 === other >>> 16;
