import filler from '../data/filler.json';
import gists from '../data/gists.json';
import names from '../data/names.json';
import words from '../data/words.json';

export const wordSet = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** Words that never describe a product. */
export const FILLER = wordSet(Object.values(filler).join(' '));
/** Filler that a negation passes over on its way to its object: "not really made of wool". */
export const LIGHT = wordSet(filler.light);
/** Interjections and praise, which say nothing about what stands beside them. */
export const TALK = wordSet(filler.talk);
export const APPROVING = wordSet(filler.approving);
/** Qualities that nobody asks for, so naming one is a complaint. */
export const FLAWS = wordSet(words.flaws);
/** Countries, states, cities and what comes from them. The word list of English has no names. */
export const PLACES = wordSet(names.places);
export const GIST_WORDS = wordSet(Object.values(gists).join(' '));
