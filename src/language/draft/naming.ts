import { isSurface } from '../../analysis/traits.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Strength, Wish } from '../../dialogue/state.ts';
import type { Mention } from '../../analysis/concept.ts';
import { terms } from '../../analysis/normalize.ts';
import { isAbsent, isPart } from '../grammar/phrases.ts';
import { NEGATOR } from '../pieces/concepts.ts';
import { figureAt } from '../pieces/numbers.ts';
import { firstWord, isType, lastWord, type Piece, type PieceOf, natureOf } from '../pieces/piece.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { editDistance } from '../../analysis/edit-distance.ts';
import { kindOf } from '../../analysis/english.ts';
import { textOf, type Word } from '../words/words.ts';

/** A wish as a phrase names it, before its clause has said whether it is wanted. */
export interface Named {
  wish: Wish;
  pieces: Piece[];
  /** The words themselves deny it: "nickel-free", "unlined". */
  absent: boolean;
}

const MAX_VALUE_LENGTH = 60;
const MAX_JOINED_WORDS = 2;

/** The shopper's own words, unless the concept's name says the same or they are lay, British or slang. */
export function valueOf(
  mention: Mention,
  words: readonly Word[],
  lexicon: Lexicon,
): { value: string; said?: string } {
  const telling =
    words.length > 1 && isWordOf('emptySuffix', words.at(-1)!.word) && !mention.lay
      ? words.slice(0, -1)
      : words;
  const said = textOf(telling).slice(0, MAX_VALUE_LENGTH);
  const ownTerms = terms(mention.value);
  if (
    isOneOf(lexicon.traits(mention.attribute).nature, 'sizing', 'recipient', 'brand') ||
    (lexicon.traits(mention.attribute).lackIsValue && NEGATOR.test(telling[0].word)) ||
    telling.every(({ term }) => ownTerms.includes(term))
  )
    return { value: mention.value };
  const misspelled = ({ word }: Word) =>
    !kindOf(word) &&
    mention.value.split(/[ -]/).some((own) => own !== word && editDistance(word, own, 2) <= 2);
  const clipped = ({ word }: Word) =>
    mention.value.split(/[ -]/).some((own) => own.startsWith(word.slice(0, 3)));
  const slang =
    mention.attribute === 'type' &&
    telling.every((word) => !kindOf(word.word) && (mention.lay || clipped(word)));
  const odd =
    slang ||
    telling.some(
      (word) =>
        lexicon.words('regional').has(word.word) ||
        lexicon.words('regional').has(word.word.replace(/s$/, '')) ||
        (telling.length === 1 && misspelled(word)),
    ) ||
    lexicon.words('regional').has(said.replace(' ', '-'));
  // "Sleeveless jacket" is lay for a vest, but plain enough to stand.
  const described =
    mention.lay &&
    !(telling.length === 1 && mention.attribute !== 'type' && kindOf(telling[0].word)) &&
    !(mention.attribute === 'type' && telling.length === 2 && kindOf(telling[1].word) === 'thing');
  return described || mention.denied || odd ? { value: mention.value, said } : { value: said };
}

export function plainWish(
  attribute: string,
  value: string,
  strength: Strength = attribute === 'other' ? 'prefer' : 'must',
): Wish {
  return { attribute, value, polarity: 'want', strength };
}

export function conceptWish(mention: Mention, words: readonly Word[], lexicon: Lexicon): Wish {
  const { value, said } = valueOf(mention, words, lexicon);
  const { soft, loose } = lexicon.traits(mention.attribute);
  return {
    ...plainWish(mention.attribute, value, soft || (loose && mention.lay) ? 'prefer' : 'must'),
    concept: mention.value,
    ...(said && { said }),
  };
}

const wordsIn = (pieces: readonly Piece[]) => pieces.flatMap(({ words }) => words);
const isQuality = (piece: Piece | undefined) =>
  piece?.kind === 'word' && isOneOf(piece.names, 'quality', 'participle');
const isName = (piece: Piece | undefined) =>
  piece?.kind === 'word' && (piece.names === 'name' || piece.words[0].capitalized);
const colorsPart = (piece: Piece | undefined) => isSurface(natureOf(piece));

export function otherWish(pieces: readonly Piece[]): Named {
  const [first] = pieces;
  const spelled = pieces.length === 1 && first.kind === 'word' ? first.spelled : undefined;
  const wish = plainWish('other', spelled ?? textOf(wordsIn(pieces)).slice(0, MAX_VALUE_LENGTH));
  return { wish, pieces: [...pieces], absent: pieces.some(isAbsent) };
}

/** The part that the colour or material at this place is of. In "black pocket tee" the colour is the whole tee's. */
function partAfter(items: readonly Piece[], at: number, lexicon: Lexicon): Piece | undefined {
  const piece = items[at];
  if (!colorsPart(piece) || isAbsent(piece) || (natureOf(piece) !== 'substance' && items.some(isType)))
    return undefined;
  const part = colorsPart(items[at + 1]) ? items[at + 2] : items[at + 1];
  const named =
    part?.words.length === 1 &&
    lexicon.words('parts').has(firstWord(part)) &&
    !isType(part) &&
    !isAbsent(part);
  return named && (part.kind === 'word' || !items.some(isType)) ? part : undefined;
}

/** "Blue dial" is blue, but only of one part, so it can be no more than a preference. */
function partWish(piece: PieceOf<'concept'>, part: Piece, lexicon: Lexicon): Named {
  const wish = conceptWish(piece.mentions[0], piece.words, lexicon);
  return {
    wish: { ...wish, value: `${wish.value} ${firstWord(part)}`, strength: 'prefer' },
    pieces: [piece, part],
    absent: false,
  };
}

/** "No heel" asks for a flat sole, and it rules heels out too. */
function deniedIn({ mentions: [mention], words }: PieceOf<'concept'>, lexicon: Lexicon): Named[] {
  if (
    !mention.lay ||
    lexicon.traits(mention.attribute).lackIsValue ||
    isOneOf(lexicon.traits(mention.attribute).nature, 'part', 'taste') ||
    words.length !== 2 ||
    !NEGATOR.test(words[0].word)
  )
    return [];
  return [otherWish([{ kind: 'word', names: 'thing', words: words.slice(1), absent: true }])];
}

/** "Opaque" and "matte" rule a feature out, and listings use those very words. */
function oppositeIn(piece: PieceOf<'concept'>): Named[] {
  const own = piece.mentions[0].denied && piece.words.length === 1 && !firstWord(piece).endsWith('less');
  return own ? [{ ...otherWish([piece]), absent: false }] : [];
}

/** "A pack of five" is a multipack, and listings tell how many as "5 pack". */
function packIn(piece: PieceOf<'concept'>, lexicon: Lexicon): Named[] {
  const { mentions, words } = piece;
  const count =
    lexicon.isMarked(mentions[0], 'multipack') && words.map((_, at) => figureAt(words, at)).find(Boolean);
  return count && count.value > 1
    ? [{ wish: plainWish('other', `${count.value} pack`), pieces: [piece], absent: false }]
    : [];
}

/** Words that are searched together: "frayed edges", "harry potter", "iphone 15". */
function belongTogether(run: readonly Piece[], next: Piece | undefined): boolean {
  const last = run.at(-1)!;
  if (
    next?.kind !== 'word' ||
    (next.apart && next.words[0].before !== '-') ||
    run.length >= MAX_JOINED_WORDS ||
    isAbsent(last) ||
    (last.kind === 'word' && last.names === 'measure')
  )
    return false;
  if (next.names === 'measure') return isName(last) && /^\d+$/.test(lastWord(next));
  return (
    isPart(next) ||
    next.names === 'body' ||
    next.words[0].before === '-' ||
    isName(last) ||
    (!isQuality(last) && !isQuality(next))
  );
}

/** The wishes that the items of a phrase name, apart from its type. */
export function namesIn(items: readonly Piece[], lexicon: Lexicon): Named[] {
  const named: Named[] = [];
  for (let at = 0; at < items.length; at++) {
    const piece = items[at];
    const next = items[at + 1];
    if (piece.kind === 'concept' && !isType(piece)) {
      const part = partAfter(items, at, lexicon);
      if (part) {
        named.push(partWish(piece, part, lexicon));
        if (part === next && part.kind === 'word') at++;
      } else {
        named.push(
          ...piece.mentions.map((mention) => ({
            wish: conceptWish(mention, piece.words, lexicon),
            pieces: [piece],
            absent: isAbsent(piece),
          })),
        );
        named.push(...deniedIn(piece, lexicon), ...packIn(piece, lexicon), ...oppositeIn(piece));
      }
    } else if (
      isType(piece) &&
      items
        .slice(at + 1)
        .some((later) => isType(later) && !lexicon.words('vagueTypes').has(lastWord(later))) &&
      !isType(next)
    ) {
      named.push(otherWish([piece]));
    } else if (piece.kind === 'concept') {
      // "Aviators" are sunglasses, and a style of them too.
      const styles = piece.mentions.slice(1).map((mention) => conceptWish(mention, piece.words, lexicon));
      named.push(...styles.map((wish) => ({ wish, pieces: [piece], absent: false })));
    } else if (piece.kind === 'word') {
      const run = [piece as Piece];
      while (belongTogether(run, items[at + 1])) run.push(items[++at]);
      named.push(otherWish(run));
    }
  }
  return named;
}
