import { isCurrencyMark } from './currency.ts';

export type DecimalMark = '.' | ',';

/** A price as written, before it is known what its separators mean. */
export interface Money {
  /** Digits, points and commas only. */
  digits: string;
  /** The currency's sign or code, or empty. */
  mark: string;
}

const MAX_LENGTH = 80;
const NUMBER = /\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*(?:e[+-]?\d{1,2}\b)?|(?<!\p{L})[.,]\d+/iu;
const LEAD_IN = /^(?:from|starting at|starts at|now|only|price:?|mrp:?|ab|desde|à partir de)\s*/i;
/** What may follow an amount: `,-`, `/-`, `each`, `per kg`, `incl. VAT`, or the upper end of a range. */
const TAIL =
  /[.,/][-–]+|\*|(?:\b(?:each|ea|per|incl?|excl?|ttc|and up)\b|\/|\+|(?:[-–—]|\bto\b)\D{0,6}\d).*$/gi;

export function readMoney(written: string): Money | undefined {
  if (written.length > MAX_LENGTH) return undefined;
  if (/^free$/i.test(written)) return { digits: '0', mark: '' };
  const text = written
    .normalize('NFKC')
    .replace(/[\u200e\u200f]/g, '')
    .trim()
    .replace(LEAD_IN, '')
    .replace(/^(\d+)€(\d\d)$/, '$1,$2€');
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const before = text.slice(0, match.index).trim();
  const after = text
    .slice(match.index + match[0].length)
    .replace(TAIL, '')
    .replace(/^\.$/, '')
    .trim();
  const marks = [before, after].filter(Boolean).flatMap((side) => {
    const joined = side.replaceAll(' ', '');
    return isCurrencyMark(joined)
      ? [joined]
      : joined.split(/(?<=[a-z]{3})(?=\p{Sc})|(?<=\p{Sc})(?=[a-z]{3})/iu);
  });
  if (!marks.every(isCurrencyMark)) return undefined;
  const bare = match[0].replace(/[ '’]/g, '');
  const digits = /e/i.test(bare) ? Number(bare.replace(',', '.')).toFixed(4) : bare;
  return /\d/.test(digits) ? { digits, mark: marks.sort((a, b) => b.length - a.length)[0] ?? '' } : undefined;
}

/** The amount, if the digits are well formed with this decimal mark. Indian grouping (1,23,456) is too. */
function amountOf(digits: string, decimal: DecimalMark): number | undefined {
  const pointed = decimal === '.' ? digits : digits.replace(/[.,]/g, (mark) => (mark === ',' ? '.' : ','));
  const wellFormed = /^(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$/.test(pointed);
  return wellFormed ? Number(pointed.replaceAll(',', '')) : undefined;
}

/** The one decimal mark that the digits can be read with; `either` for 1.234; undefined where it does not matter. */
export function decimalShown(digits: string): DecimalMark | 'either' | undefined {
  const [withPoint, withComma] = [amountOf(digits, '.'), amountOf(digits, ',')];
  if (withPoint === withComma) return undefined;
  if (withPoint === undefined) return ',';
  return withComma === undefined ? '.' : 'either';
}

/** A price as written. The usual decimal mark settles only digits that do not show their own. */
export function readAmount(text: string, usual: DecimalMark): number | undefined {
  const digits = readMoney(text)?.digits;
  if (digits === undefined) return undefined;
  const shown = decimalShown(digits);
  return amountOf(digits, shown === '.' || shown === ',' ? shown : usual);
}
