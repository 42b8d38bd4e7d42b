import type { DialogueState } from '../../dialogue/state.ts';
import { terms } from '../../text/normalize.ts';
import data from '../data/words.json';
import { PARTS, wordSet } from '../words/lists.ts';
import { completeWord } from './completion.ts';
import type { Role } from './cues.ts';
import { settleNumber } from './bare-numbers.ts';
import { plainSense } from './chunk.ts';
import { afterPause, firstWord, hasRole, lastWord, type Piece, type PieceOf } from './piece.ts';
import { chooseReadings, inVerbPosition, precedesType, type Setting } from './readings.ts';

const NEGATORS = ['no', 'without', 'except', 'dislike'] as const;

/** Verbs, people and abstract nouns describe goods only in some places: "fishing vest", "with a slogan". */
function describesHere(piece: PieceOf<'word'>, setting: Setting): boolean {
  if (piece.names === 'participle') return !inVerbPosition(setting);
  if (!['action', 'person', 'other'].includes(piece.names)) return true;
  const { pieces, at, previous, next } = setting;
  const gerund = firstWord(piece).endsWith('ing');
  if (
    inVerbPosition(setting) ||
    (piece.names === 'action' &&
      !gerund &&
      (hasRole(previous, 'to', 'not') || !previous) &&
      pieces.length > 1)
  )
    return false;
  if (precedesType(setting) || pieces.length === 1) return true;
  if (next?.kind === 'aspect' && next.attribute === 'pattern') return true;
  if (
    piece.names !== 'action' &&
    (PARTS.has(firstWord(next)) || (previous?.kind === 'word' && previous.names === 'name'))
  )
    return true;
  const governor = hasRole(previous, 'a', 'the', 'any') ? pieces[at - 2] : previous;
  if (hasRole(governor, 'for')) return piece.names === 'other' || gerund;
  return (
    hasRole(governor, 'with', ...NEGATORS) &&
    !/^(?:have|has|having)$/.test(lastWord(governor)) &&
    (piece.names !== 'action' || gerund || firstWord(piece).endsWith('s'))
  );
}

/** Cue words that have another job in some places. */
function settleCue(
  piece: PieceOf<'cue'>,
  { pieces, at, previous, next }: Setting,
  held: ReadonlySet<string>,
): Piece {
  const recent = pieces.slice(Math.max(0, at - 5), at);
  const word = firstWord(piece);
  if (word === 'bar' && !recent.some((each) => hasRole(each, 'any')))
    return { kind: 'word', names: 'thing', words: piece.words };
  if (
    word === 'but' &&
    next?.kind === 'concept' &&
    recent.some((each) => hasRole(each, 'any', 'declined') || firstWord(each) === 'anything')
  ) {
    const aspect = recent.findLast((each) => each.kind === 'aspect');
    const sameKind = !aspect || next.mentions.some(({ attribute }) => attribute === aspect.attribute);
    if (sameKind && !hasRole(pieces[at + 2], 'hope', 'approve', 'praise', 'vital', 'hedged', 'better'))
      return { ...piece, role: 'except' };
  }
  if (
    word === 'over' &&
    previous?.kind === 'concept' &&
    next?.kind === 'concept' &&
    previous.mentions[0].attribute === next.mentions[0].attribute &&
    previous.mentions[0].attribute !== 'type'
  ) {
    return { ...piece, role: 'than' };
  }
  if (
    piece.role === 'no' &&
    word === 'no' &&
    firstWord(next) !== 'non' &&
    (!next ||
      hasRole(
        next,
        'i',
        'its',
        'pronoun',
        'corrects',
        'replaces',
        'not',
        'no',
        'a',
        'the',
        'my',
        'request',
        'only',
        'swap',
        'forget',
        'which',
        'something',
      ))
  ) {
    return { ...piece, role: 'refusal' };
  }
  if (
    word === 'have' &&
    piece.role === 'with' &&
    hasRole(hasRole(previous, 'to') ? pieces[at - 2] : previous, 'request', 'need', 'taste')
  ) {
    return { kind: 'filler', words: piece.words };
  }
  const governs =
    hasRole(next, 'the', 'my') || firstWord(next) === 'about' || held.has(next?.words[0].term ?? '');
  if (piece.role === 'retract' && governs && /^(?:never|nevermind|nvm)$/.test(word))
    return { ...piece, role: 'forget' };
  if (
    /^(?:thats|that)$/.test(word) &&
    piece.role === 'which' &&
    (!previous ||
      previous.kind === 'filler' ||
      hasRole(previous, 'corrects', 'but', 'yes', 'refusal', 'approve', 'reconsiders', 'hedged'))
  ) {
    return { ...piece, role: word === 'thats' ? 'its' : 'pronoun' };
  }
  if (
    word === 'fancy' &&
    piece.words.length === 1 &&
    previous &&
    !hasRole(previous, 'i', 'she', 'not', 'should') &&
    previous.kind !== 'filler'
  ) {
    return { kind: 'word', names: 'quality', words: piece.words };
  }
  if (piece.role === 'excess' && word === 'too') {
    const grades =
      next &&
      (next.kind === 'word' || next.kind === 'concept' || next.kind === 'filler') &&
      !/^(?:please|pls|plz|lol|tbh|tho|really)$/.test(firstWord(next));
    if (!grades || previous?.kind === 'concept' || hasRole(previous, 'approve'))
      return { ...piece, role: 'adds' };
  }
  // After a noun, "like" gives examples: "bright colors like red".
  if (
    word === 'like' &&
    piece.words.length === 1 &&
    previous &&
    !hasRole(
      previous,
      'i',
      'she',
      'not',
      'should',
      'stranger',
      'habit',
      'adds',
      'only',
      'corrects',
      'stressed',
    ) &&
    (previous.kind !== 'filler' || /^(?:look|feel|shaped|fit|cut)/.test(lastWord(previous))) &&
    !hasRole(previous, 'pronoun')
  ) {
    return { ...piece, role: 'such' };
  }
  return piece;
}

const PARTICLES = Object.entries(data.particles).map(([role, { verbs, particles }]) => ({
  role: role as Role,
  verbs: wordSet(verbs),
  particles: wordSet(particles),
}));

/** The far half of "take the wool off" and "put gold back", and the verb of "drop waterproof". */
function settleVerb(
  piece: Piece,
  { pieces, at, previous, next }: Setting,
  held: ReadonlySet<string>,
): Role | undefined {
  const word = firstWord(piece);
  if (
    word === 'drop' &&
    (held.has(next?.words[0].term ?? '') || hasRole(next, 'no', 'pronoun') || next?.kind === 'aspect')
  )
    return 'forget';
  if (
    word === 'mind' &&
    (hasRole(previous, 'not') || (previous?.kind === 'filler' && hasRole(pieces[at - 2], 'not')))
  )
    return 'mind';
  const phrasal = PARTICLES.find(({ particles }) => particles.has(word));
  if (
    !phrasal ||
    !previous ||
    (word === 'in' && next && next.kind !== 'filler' && !hasRole(next, 'adds', 'excess'))
  )
    return undefined;
  for (let back = at - 2; back >= Math.max(0, at - 7) && !afterPause(pieces[back + 1]); back--) {
    if (
      (pieces[back].kind === 'concept' && back > 0) ||
      !pieces[back].words.some((each) => phrasal.verbs.has(each.word))
    )
      continue;
    // "Something to keep the rain out" asks for a product, not for less rain.
    const purpose =
      hasRole(pieces[back - 1], 'to', 'which', 'should', 'demand') &&
      !hasRole(pieces[back - 2], 'request', 'stranger', 'need');
    return purpose ? undefined : phrasal.role;
  }
  return undefined;
}

function typesIn(pieces: readonly Piece[], state: DialogueState): string[] {
  const named = pieces.flatMap((piece) =>
    piece.kind === 'concept'
      ? piece.mentions.filter(
          ({ attribute, ambiguous }) => attribute === 'type' && (!ambiguous || piece.mentions.length === 1),
        )
      : [],
  );
  const held = state.category?.concept;
  return [...new Set([...named.map(({ value }) => value), ...(held ? [held] : [])])].slice(0, 8);
}

/** Settles, from each piece's neighbours, what its words alone leave open. */
export function settle(chunks: readonly Piece[], state: DialogueState): Piece[] {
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
      const settled = decide(piece, { pieces, at, previous, next, asked, types });
      pieces[at] = settled.at(-1)!;
      return settled;
    });
  };
  const named = pass(chunks, (piece, setting) => {
    const verbal = piece.words.length === 1 ? settleVerb(piece, setting, heldTerms) : undefined;
    if (verbal) return [{ kind: 'cue', role: verbal, words: piece.words }];
    if (piece.kind === 'amount' && !piece.of) return settleNumber(piece, setting, state);
    if (piece.kind === 'cue') return [settleCue(piece, setting, heldTerms)];
    if (piece.kind !== 'concept') return [piece];
    const mentions = chooseReadings(piece, setting);
    if (mentions.length) return [{ ...piece, mentions, ...(mentions[0].denied && { absent: true }) }];
    return piece.words.map((word) => ({ ...plainSense(word), words: [word] }));
  });
  return pass(named, (piece, setting) => {
    if (piece.kind !== 'word' && piece.kind !== 'concept') return [piece];
    if (
      hasRole(setting.next, 'free') ||
      (firstWord(setting.next) === 'less' && setting.next?.words[0].before === '-')
    ) {
      // "Hands-free" and "cruelty-free" name a quality, not something that a product might have.
      const quality = piece.kind === 'word' && /^(?:body|other|action)$/.test(piece.names);
      return [
        quality
          ? { kind: 'word', names: 'quality', words: [...piece.words, ...setting.next!.words] }
          : { ...piece, absent: true },
      ];
    }
    const completed = piece.kind === 'word' ? completeWord(piece, setting, state) : undefined;
    if (completed) return [{ kind: 'concept', mentions: [completed], words: piece.words }];
    const kept =
      piece.kind === 'concept' || heldTerms.has(piece.words[0].term) || describesHere(piece, setting);
    return [kept ? piece : { kind: 'filler', words: piece.words }];
  });
}
