import links from './data/links.json';
import type { TermUse } from './vocabulary.ts';

/** What follows one of these in a name is no longer the thing itself: "filter for kettles", "tap in chrome". */
export const AFTER_HEAD: ReadonlySet<string> = new Set(links.afterHead.split(' '));
/** Words that only join others. They are indexed, so that phrases hold, and never scored. */
export const LINKS: ReadonlySet<string> = new Set([...AFTER_HEAD, ...links.other.split(' ')]);

/** From 0 to 1, how surely a term names a kind of thing in this shop. One that few titles have is given little credit. */
export const nounness = ({ titles, heads }: Pick<TermUse, 'titles' | 'heads'>): number =>
  (heads + 0.1) / (titles + 3);

/** A word that heads this many titles names a thing, however many others are "brushed" or have "3-light". */
export const MANY_HEADS = 30;
