import { termOf } from '../../analysis/normalize.ts';
import gists from '../data/gists.json';
import { piecesOf, type Unit } from './phrases.ts';

/** A drift that many phrasings share, told by single words where no phrase in the tables fits. */
export type Gist = keyof typeof gists;

const GISTS = Object.entries(gists).map(([name, list]) => {
  const words = list.split(' ');
  const anyForm = words.filter((word) => word.endsWith('+')).map((word) => termOf(word.slice(0, -1)));
  return { name: name as Gist, words: new Set(words), terms: new Set(anyForm) };
});

/** The gists of a clause's words, leaving out those that name a concept or are quoted. */
export function gistsOf(units: readonly Unit[]): Set<Gist> {
  const words = units
    .flatMap(piecesOf)
    .filter(
      (piece) =>
        piece.kind !== 'concept' &&
        piece.kind !== 'quote' &&
        !(piece.kind === 'cue' && piece.role === 'idiom'),
    )
    .flatMap((piece) => piece.words);
  const found = GISTS.filter((gist) =>
    words.some(({ word, term }) => gist.words.has(word) || gist.terms.has(term)),
  );
  return new Set(found.map(({ name }) => name));
}
