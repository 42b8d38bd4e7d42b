/**
 * What a word mostly names. `thing` is a made object, `motif` an animal, plant, food, shape or substance,
 * `quality` an adjective, `participle` a form in -ed, and `other` an adverb or an abstract noun.
 */
export type WordKind = 'thing' | 'motif' | 'quality' | 'participle' | 'body' | 'person' | 'action' | 'other';

interface Inflection {
  ending: RegExp;
  /** What the ending may have replaced. */
  restore: string[];
  /** The kind of the inflected word, or nothing where the base takes no such ending. */
  kind: (base: WordKind) => WordKind | undefined;
}

const same = (base: WordKind) => base;

const INFLECTIONS: Inflection[] = [
  { ending: /ies$/, restore: ['y'], kind: same },
  { ending: /(?<=[sxzo]|[cs]h)es$/, restore: [''], kind: same },
  { ending: /(?<!s)s$/, restore: [''], kind: same },
  { ending: /ied$/, restore: ['y'], kind: () => 'participle' },
  { ending: /ed$/, restore: ['e', ''], kind: () => 'participle' },
  { ending: /(?<=([bdglmnprt]))\1ed$/, restore: [''], kind: () => 'participle' },
  { ending: /ing$/, restore: ['', 'e'], kind: () => 'action' },
  { ending: /(?<=([bdglmnprt]))\1ing$/, restore: [''], kind: () => 'action' },
  { ending: /(?:er|est)$/, restore: ['', 'e'], kind: (base) => (base === 'quality' ? base : undefined) },
  { ending: /(?:ier|iest)$/, restore: ['y'], kind: (base) => (base === 'quality' ? base : undefined) },
  { ending: /(?:ly|ness)$/, restore: [''], kind: (base) => (base === 'quality' ? 'other' : undefined) },
  { ending: /(?:ily|iness)$/, restore: ['y'], kind: (base) => (base === 'quality' ? 'other' : undefined) },
];

const SHORTEST_BASE = 3;

/** The kind of a listed word, or of a regular inflection of one. */
export function lookUpKind(
  word: string,
  listed: (word: string) => WordKind | undefined,
): WordKind | undefined {
  const own = listed(word);
  if (own) return own;
  for (const { ending, restore, kind } of INFLECTIONS) {
    if (!ending.test(word)) continue;
    for (const letters of restore) {
      const base = word.replace(ending, letters);
      const baseKind = base.length >= SHORTEST_BASE ? listed(base) : undefined;
      const found = baseKind && kind(baseKind);
      if (found) return found;
    }
  }
  return undefined;
}
