import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import { terms } from '../../analysis/normalize.ts';
import { isOneOf } from '../words/classes.ts';
import { settleNumber } from './bare-numbers.ts';
import { plainSense } from './chunk.ts';
import { completeWord } from './completion.ts';
import { settleCue } from './cue-roles.ts';
import { settleLookAlike } from './look-alikes.ts';
import { settleVerb } from './phrasal-verbs.ts';
import {
  afterPause,
  attributeOf,
  firstWord,
  hasRole,
  isType,
  lastWord,
  type Piece,
  type PieceOf,
} from './piece.ts';
import { describesHere } from './plain-words.ts';
import { chooseReadings } from './readings.ts';
import type { Setting } from './setting.ts';

const MAX_TYPES = 8;

function typesIn(pieces: readonly Piece[], state: DialogueState): string[] {
  const named = pieces.flatMap((piece) =>
    piece.kind === 'concept'
      ? piece.mentions.filter(
          ({ attribute, ambiguous }) => attribute === 'type' && (!ambiguous || piece.mentions.length === 1),
        )
      : [],
  );
  const held = state.category?.concept;
  return [...new Set([...named.map(({ value }) => value), ...(held ? [held] : [])])].slice(0, MAX_TYPES);
}

function settleSense(piece: Piece, setting: Setting): Piece[] {
  const verbal = piece.words.length === 1 && !('literal' in piece) ? settleVerb(piece, setting) : undefined;
  if (verbal) return [{ kind: 'cue', role: verbal, words: piece.words }];
  const other = settleLookAlike(piece, setting);
  if (other) return [{ ...other, words: piece.words }];
  if (piece.kind === 'amount' && !piece.of) return settleNumber(piece, setting);
  if (piece.kind === 'cue') return [settleCue(piece, setting)];
  if (piece.kind !== 'concept') return [piece];
  const mentions = chooseReadings(piece, setting);
  if (mentions.length) return [{ ...piece, mentions, ...(mentions[0].denied && { absent: true }) }];
  return piece.words.map((word) => ({ ...plainSense(word, setting.lexicon), words: [word] }));
}

/** "Nickel-free" lacks a thing, but "hands-free" and "cruelty-free" name a quality. */
function settleAbsence(piece: PieceOf<'word' | 'concept'>, suffix: Piece): Piece {
  return piece.kind === 'word' && isOneOf(piece.names, 'body', 'other', 'action')
    ? { kind: 'word', names: 'quality', words: [...piece.words, ...suffix.words] }
    : { ...piece, absent: true };
}

function settleDescriptor(piece: Piece, setting: Setting): Piece[] {
  if (piece.kind !== 'word' && piece.kind !== 'concept') return [piece];
  const { next, heldTerms } = setting;
  if (next && (hasRole(next, 'free') || (firstWord(next) === 'less' && next.words[0].before === '-')))
    return [settleAbsence(piece, next)];
  if (piece.kind === 'concept' || piece.literal) return [piece];
  const completed = completeWord(piece, setting);
  if (completed) return [{ kind: 'concept', mentions: [completed], words: piece.words }];
  const kept = heldTerms.has(piece.words[0].term) || describesHere(piece, setting);
  return [kept ? piece : { kind: 'filler', words: piece.words }];
}

/** A type that is the first half of a hyphenated word only describes: "ring-spun". */
function joinCompounds(pieces: readonly Piece[]): Piece[] {
  const joins = (at: number) =>
    isType(pieces[at - 1]) &&
    pieces[at]?.words[0].before === '-' &&
    isOneOf(pieces[at].kind, 'word', 'filler');
  return pieces.flatMap((piece, at): Piece[] => {
    if (joins(at)) return [];
    return [
      joins(at + 1)
        ? { kind: 'word', names: 'quality', words: [...piece.words, ...pieces[at + 1].words] }
        : piece,
    ];
  });
}

function noted(piece: Piece, lexicon: Lexicon): Piece {
  const attribute = piece.kind === 'aspect' ? piece.attribute : attributeOf(piece);
  return {
    ...piece,
    nature: attribute === undefined ? undefined : lexicon.traits(attribute).nature,
    part: lexicon.words('parts').has(lastWord(piece)),
    personal: lexicon.words('personal').has(lastWord(piece)),
    typeLike:
      piece.kind !== 'quote' &&
      lexicon.findMentions(piece.words).some((mention) => mention.attribute === 'type'),
  };
}

/** Settles, from each piece's neighbours, what its words alone leave open. */
export function settle(given: readonly Piece[], state: DialogueState, lexicon: Lexicon): Piece[] {
  const chunks = joinCompounds(given);
  const note = (piece: Piece) => noted(piece, lexicon);
  const asked = state.exchanges.at(-1)?.question?.attribute ?? null;
  const types = typesIn(chunks, state);
  const heldTerms = new Set(
    state.constraints.flatMap(({ value, said, quoted }) => (quoted ? [] : terms(`${value} ${said ?? ''}`))),
  );
  const pass = (given: readonly Piece[], decide: (piece: Piece, setting: Setting) => Piece[]): Piece[] => {
    const pieces = [...given];
    return given.flatMap((piece, at) => {
      const previous = afterPause(piece) && !piece.words[0].before.includes(':') ? undefined : pieces[at - 1];
      const next = afterPause(pieces[at + 1]) ? undefined : pieces[at + 1];
      const settled = decide(piece, {
        lexicon,
        pieces,
        at,
        previous,
        next,
        asked,
        types,
        state,
        heldTerms,
      }).map(note);
      pieces[at] = settled.at(-1)!;
      return settled;
    });
  };
  return pass(pass(chunks.map(note), settleSense), settleDescriptor);
}
