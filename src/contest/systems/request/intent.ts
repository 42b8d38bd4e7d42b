import type { Query } from './query.ts';

export type Intent = 'buying' | 'browsing' | 'unknown';

/** A requirement marks a buyer, and nothing but a kind of item a browser. Whom it is for is part of the kind. */
export function intentOf({ details }: Query): Intent {
  const telling = details.filter(({ wishes }) => wishes[0]?.attribute !== 'audience');
  if (!telling.length) return 'browsing';
  return telling.some(({ hard }) => hard) ? 'buying' : 'unknown';
}
