import data from '../data/words.json';
import { wordSet } from '../words/lists.ts';
import type { Role } from './cues.ts';
import { afterPause, firstWord, hasRole, type Piece } from './piece.ts';
import type { Setting } from './setting.ts';

const MAX_OBJECT = 7;

const PARTICLES = Object.entries(data.particles).map(([role, { verbs, particles }]) => ({
  role: role as Role,
  verbs: wordSet(verbs),
  particles: wordSet(particles),
}));

function particleRole(word: string, { pieces, at, previous, next }: Setting): Role | undefined {
  const phrasal = PARTICLES.find(({ particles }) => particles.has(word));
  const preposition = word === 'in' && next && next.kind !== 'filler' && !hasRole(next, 'adds', 'excess');
  if (!phrasal || !previous || preposition) return undefined;
  for (let back = at - 2; back >= Math.max(0, at - MAX_OBJECT) && !afterPause(pieces[back + 1]); back--) {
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

/** The far half of "take the wool off" and "put gold back", and the verb of "drop waterproof". */
export function settleVerb(piece: Piece, setting: Setting): Role | undefined {
  const { pieces, at, previous, next, heldTerms } = setting;
  const word = firstWord(piece);
  if (word === 'drop') {
    const governs =
      heldTerms.has(next?.words[0].term ?? '') || hasRole(next, 'no', 'pronoun') || next?.kind === 'aspect';
    return governs ? 'forget' : undefined;
  }
  if (/^search(?:ing)?$/.test(word))
    return hasRole(previous, 'i', 'not', 'is') || (!previous && next?.kind === 'concept')
      ? 'request'
      : undefined;
  if (word === 'mind') {
    const denied =
      hasRole(previous, 'not') || (previous?.kind === 'filler' && hasRole(pieces[at - 2], 'not'));
    return denied ? 'mind' : undefined;
  }
  return particleRole(word, setting);
}
