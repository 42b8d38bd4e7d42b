import { listOf } from '../../src/analysis/lexicon/definitions.ts';
import type { Product } from '../../src/analysis/product.ts';
import cues from './data/cues.json';

const cuePattern = (cue: string) =>
  cue
    .split(' ')
    .map((slot) => `(?:${slot.replaceAll('/', '|')})`)
    .join(' ');

const MODEL_NOTE = new RegExp(cues.modelNote, 'gi');
/** From a heading over styling tips to the end of the paragraph. The capital after it shows it to be a heading. */
const TIPS_SECTION = new RegExp(
  String.raw`\b(?:${listOf(cues.tipHeadings).join('|')}):?\s+\p{Lu}\p{Ll}*\s+\p{Ll}.*`,
  'u',
);
/** From a cue such as "pair it with" to the end of its sentence. A dot inside a number ends nothing. */
const ABOUT_OTHER_GOODS = new RegExp(
  String.raw`\b(?:${listOf(cues.otherGoods).map(cuePattern).join('|')})\b(?:[^.!?\n]|\.(?=\d))*`,
  'gi',
);

/** The text without its styling tips, notes on the model and washing advice, which all name other goods. */
export function withoutOtherGoods(text: string): string {
  return text.replace(TIPS_SECTION, '').replace(MODEL_NOTE, ' ').replace(ABOUT_OTHER_GOODS, '');
}

/** The paragraphs of the description, as far as they describe the product itself. */
export function ownText(product: Product): string[] {
  return product.description.map(withoutOtherGoods).filter((paragraph) => /[\p{L}\p{N}]/u.test(paragraph));
}
