import { LINKS } from './heads.ts';
import { analyseText, type IndexTerm } from './index-terms.ts';
import { tokenize, type Token } from './normalize.ts';
import { isUnit, labelFor } from './units.ts';

/** A number with its unit, as some text gives it. */
export interface Quantity {
  value: number;
  /** A unit's index term, or the term of the thing that is counted: `drawer` in "6-drawer". */
  unit: string;
  /** The word after it, which may say what was measured: `width` for "30 in. W", `ssd` for "1 TB SSD". */
  label: string | null;
  /** The thing that is counted, as it is written. */
  noun?: string;
}

const MAX_COUNT = 500;
/** Without a hyphen, a larger number before a noun is likelier a model's. */
const MAX_LOOSE_COUNT = 24;
/** "4K", "5G" and "2 in 1" measure nothing. */
const LOOK_ALIKE = /^(?:[2-6]g|\d+in\d)$/;

/** The unit that starts at a place, of one term or two. */
export function unitAt(terms: readonly IndexTerm[], at: number): { unit: string; to: number } | undefined {
  if (terms[at]?.is !== 'unit') return undefined;
  const pair = `${terms[at].term} ${terms[at + 1]?.term}`;
  if (isUnit(pair)) return { unit: pair, to: at + 2 };
  return isUnit(terms[at].term) ? { unit: terms[at].term, to: at + 1 } : undefined;
}

/** Every measure and count in a text. In `8x30in`, both numbers have the unit. */
export function findQuantities(
  text: string,
  tokens: readonly Token[] = tokenize(text),
  terms = analyseText(text, tokens),
): Quantity[] {
  const found: Quantity[] = [];
  const gapBefore = ({ token }: IndexTerm) => text.slice(tokens[token - 1]?.end ?? 0, tokens[token].start);
  terms.forEach(({ term, is, token }, at) => {
    const value = Number(term);
    const { word } = tokens[token];
    if (is !== 'number' || !value || LOOK_ALIKE.test(word) || /^[a-wyz]+\d/.test(word)) return;
    let last = at;
    while (terms[last].times && terms[last + 1]?.is === 'number') last++;
    const measured = unitAt(terms, last + 1);
    const next = terms[measured?.to ?? at + 1];
    if (measured) {
      const isRatio =
        measured.unit === 'inch' &&
        next?.is === 'number' &&
        tokens[terms[last + 1].token].word === 'in' &&
        /^[- ]$/.test(gapBefore(next)) &&
        !terms[last + 1].times;
      const after =
        next?.is === 'word' && last === at && !terms[measured.to - 1].times && !/[,;|(]/.test(gapBefore(next))
          ? tokens[next.token].word
          : undefined;
      const label =
        after === undefined || (LINKS.has(after) && after !== 'w') ? null : (labelFor(after) ?? next.term);
      if (!isRatio) found.push({ value, unit: measured.unit, label });
    } else if (
      next?.is === 'word' &&
      next.token === token + 1 &&
      next.term.length > 2 &&
      Number.isInteger(value) &&
      value <= MAX_COUNT
    ) {
      const gap = gapBefore(next);
      const counts =
        gap === '-' ||
        (value <= MAX_LOOSE_COUNT && /^\p{Ll}/u.test(text[tokens[next.token].start]) && gap === ' - ') ||
        (value <= MAX_LOOSE_COUNT && gap === ' ' && /[^s]s$/.test(tokens[next.token].word));
      if (counts) found.push({ value, unit: next.term, label: null, noun: tokens[next.token].word });
    }
  });
  return found;
}
