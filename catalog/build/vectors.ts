import { writeArray } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import type { Token } from '../../src/text/normalize.ts';
import { DIMENSIONS } from '../../src/text/vector.ts';
import { embed, rarity, wordVectors } from '../../src/text/word-vectors.ts';

const TITLE_WEIGHT = 2.5;
/** A listing's first words are about the product, and its last about laundry and shipping. */
const MAX_BODY_TERMS = 40;

/** Gives each product the direction of its words, the rarer and those of its title counting more. */
export class VectorWriter {
  /** By row: word-vector indexes, the title's first. */
  private readonly words: { indexes: Uint16Array; inTitle: number }[] = [];

  add(title: readonly Token[], body: readonly Token[]): void {
    const { indexes } = wordVectors();
    const seen = new Set(title.flatMap(({ term }) => indexes.get(term) ?? []));
    const inTitle = seen.size;
    for (const { term } of body) {
      const index = indexes.get(term);
      if (index !== undefined && seen.add(index).size >= inTitle + MAX_BODY_TERMS) break;
    }
    this.words.push({ indexes: Uint16Array.from(seen), inTitle });
  }

  write(database: Database, frequencies: ReadonlyMap<string, number>): void {
    const { terms } = wordVectors();
    const weights = terms.map((term) => rarity(frequencies.get(term) ?? 0, this.words.length));
    const vectors = new Int8Array(this.words.length * DIMENSIONS);
    this.words.forEach(({ indexes, inTitle }, row) => {
      const weighted = Array.from(
        indexes,
        (index, at) => [terms[index], weights[index] * (at < inTitle ? TITLE_WEIGHT : 1)] as const,
      );
      vectors.set(embed(weighted), row * DIMENSIONS);
    });
    writeArray(database, 'vectors', vectors);
  }
}
