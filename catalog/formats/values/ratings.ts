const MAX_RATING = 5;

/** Stars out of five, from `4.5`, `4,5`, `4.5 out of 5 stars` or `9/10`. */
export function readRating(text: string): number | null {
  const match = /^(\d{1,3}(?:[.,]\d+)?)(?:\s*(?:\/|out of|of)\s*([1-9]\d{0,2}))?/.exec(text);
  if (!match) return null;
  const stars = Number(match[1].replace(',', '.'));
  const rating = match[2] ? Math.round((100 * stars * MAX_RATING) / Number(match[2])) / 100 : stars;
  return rating > 0 && rating <= MAX_RATING ? rating : null;
}

/** A whole number, from `1,204`, `1.204`, `7.0`, `(12 reviews)` or `1.2k`. */
export function readCount(text: string): number | null {
  const thousands = /^\(?(\d{1,4}(?:[.,]\d)?)k\b/i.exec(text)?.[1];
  if (thousands) return Math.round(Number(thousands.replace(',', '.')) * 1000);
  const digits = /^\(?(\d[\d.,' \u00a0\u202f]{0,14})/.exec(text)?.[1].trim();
  return digits ? Number(digits.replace(/[.,]\d\d?$/, '').replace(/\D/g, '')) : null;
}
