import currencies from '../data/currencies.json';

const CODES = new Set(Intl.supportedValuesOf('currency'));
const SIGNS = new Map(Object.entries(currencies.signs));
/** Signs that several currencies use, each with the likeliest. */
const SHARED_SIGNS = new Map(Object.entries(currencies.sharedSigns));

const signOf = (written: string) => written.trim().toLowerCase().replace(/\.$/, '');

/** The ISO 4217 code of a code in any case, or of a sign that only one currency uses. */
export function currencyCode(written: string): string | undefined {
  const code = written.normalize('NFKC').trim().toUpperCase().replace(/\.$/, '');
  return CODES.has(code) ? code : SIGNS.get(signOf(written));
}

export function isCurrencyMark(written: string): boolean {
  return currencyCode(written) !== undefined || SHARED_SIGNS.has(signOf(written));
}

/** The currency that a mark names. The owner's choice settles a shared sign such as `$`. */
export function currencyOf(mark: string, chosen: string | undefined): string | undefined {
  return currencyCode(mark) ?? (chosen ? undefined : (SHARED_SIGNS.get(signOf(mark)) ?? undefined));
}
