import { lazy } from '../../../common/lazy.ts';
import stored from './word-vectors.json';
import { DIMENSIONS, quantize } from './vector.ts';

/** GloVe's vectors for common English words, cut down by `npm run vectors`. */
export interface WordVectors {
  terms: string[];
  indexes: Map<string, number>;
  table: Int8Array;
}

function decode(): WordVectors {
  const terms = stored.terms.split(' ');
  const bytes = atob(stored.vectors);
  const table = new Int8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) table[at] = bytes.charCodeAt(at);
  return { terms, indexes: new Map(terms.map((term, index) => [term, index])), table };
}

export const wordVectors = lazy(decode);

export function vectorOf(term: string): Int8Array | undefined {
  const { indexes, table } = wordVectors();
  const index = indexes.get(term);
  return index === undefined ? undefined : table.subarray(index * DIMENSIONS, (index + 1) * DIMENSIONS);
}

/** The direction of some weighted terms. Those without a vector are passed over. */
export function embed(weighted: Iterable<readonly [term: string, weight: number]>): Int8Array {
  const sum = new Float32Array(DIMENSIONS);
  for (const [term, weight] of weighted) {
    const vector = vectorOf(term);
    if (vector) for (let at = 0; at < DIMENSIONS; at++) sum[at] += weight * vector[at];
  }
  return quantize(sum);
}
