import data from '../data/goods.json';
import { wordSet } from '../words/lists.ts';

/** The words that hold a sentence together, whatever a shop's titles do with them. */
export const NEVER_GOODS = wordSet(data.neverGoods);
/** A message with one of these is a sentence, and not only a search. */
export const PERSONS = wordSet(data.persons);
export const NEGATORS = /^(?:no|not|never|nothing|none|without|(?:do|does|should|must|ca|wo|is)nt|cannot)$/;
