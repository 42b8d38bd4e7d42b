import { writeArray } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import type { Token } from '../../src/analysis/normalize.ts';
import { DIMENSIONS } from '../../src/contest/vectors/vector.ts';
import { embed, rarity, wordVectors } from '../../src/contest/vectors/word-vectors.ts';

const TITLE_WEIGHT = 2.5;
/** A listing's first words are about the product, and its last about laundry and shipping. */
const MAX_BODY_TERMS = 40;

/** Gives each product the direction of its words, the rarer and those of its title counting more. */
export class VectorWriter {
  /** Row after row: word-vector indexes, the title's first. One list, as an array for each row slows every collection. */
  private readonly words: number[] = [];
  private readonly titleEnds: number[] = [];
  private readonly ends: number[] = [];

  add(title: readonly Token[], body: readonly Token[]): void {
    const { indexes } = wordVectors();
    const seen = new Set(title.flatMap(({ term }) => indexes.get(term) ?? []));
    const inTitle = seen.size;
    for (const { term } of body) {
      const index = indexes.get(term);
      if (index !== undefined && seen.add(index).size >= inTitle + MAX_BODY_TERMS) break;
    }
    this.titleEnds.push(this.words.length + inTitle);
    for (const index of seen) this.words.push(index);
    this.ends.push(this.words.length);
  }

  write(database: Database, frequencies: ReadonlyMap<string, number>): void {
    const { terms } = wordVectors();
    const weights = terms.map((term) => rarity(frequencies.get(term) ?? 0, this.ends.length));
    const vectors = new Int8Array(this.ends.length * DIMENSIONS);
    this.ends.forEach((end, row) => {
      const weighted: [string, number][] = [];
      for (let at = this.ends[row - 1] ?? 0; at < end; at++) {
        const index = this.words[at];
        weighted.push([terms[index], weights[index] * (at < this.titleEnds[row] ? TITLE_WEIGHT : 1)]);
      }
      vectors.set(embed(weighted), row * DIMENSIONS);
    });
    writeArray(database, 'vectors', vectors);
  }
}
