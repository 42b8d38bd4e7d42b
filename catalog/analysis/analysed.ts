import { analyseText, type IndexTerm } from '../../src/analysis/index-terms.ts';
import { tokenize, type Token } from '../../src/analysis/normalize.ts';

interface Analysed {
  text: string;
  tokens: Token[];
  terms: IndexTerm[];
}

/** Enough for most products. A map that is emptied this often keeps all that it ever held from being collected young. */
const KEPT = 16;
const recent: Analysed[] = [];
let count = 0;

/** Several parts of a build read each of a product's texts, one straight after another. The result is shared: don't change it. */
export function analysed(text: string): Analysed {
  for (const known of recent) if (known.text === text) return known;
  const tokens = tokenize(text);
  return (recent[count++ % KEPT] = { text, tokens, terms: analyseText(text, tokens) });
}
