import { isOneOf } from '../words/classes.ts';
import { sameSubject } from '../../dialogue/constraints.ts';
import type { Wish } from '../../dialogue/state.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, spokenWords, typeOf } from '../grammar/phrases.ts';
import type { Stance } from '../grammar/predicates.ts';
import type { Statement } from '../grammar/statements.ts';
import { hasTone, type Session } from '../draft/session.ts';
import { allow, avoid, meantBy, peersOf, want, type Manner } from '../draft/wishes.ts';

/** "Black, if you don't have brown". */
const isFallback = ({ statements }: Session) =>
  statements.some(({ units }) =>
    units.some((unit) => unit.kind === 'cue' && unit.role === 'own' && unit.words[0].word === 'if'),
  );

export function mannerOf(session: Session, claim: Claim, statement: Statement): Manner {
  const { phrase, via, hedged, stressed } = claim;
  const sets = spokenWords(statement.units).includes('make');
  const opensWith = isCue(statement.units[0], 'or', 'and') && !session.corrects && !sets;
  const replaces = session.replaces || via === 'swap' || via === 'better';
  return {
    adds: !replaces && (statement.tones.has('adds') || opensWith || isFallback(session)),
    replaces: replaces && !phrase.link,
    only: phrase.determiner === 'only' || phrase.determiner === 'any' || statement.tones.has('only'),
    accompanies: phrase.preposition === 'with' && !session.corrects && via !== 'swap',
    keeps:
      statement.tones.has('keeps') ||
      Boolean(phrase.link ?? statement.claims[statement.claims.indexOf(claim) + 1]?.phrase.link),
    weighed: hedged || stressed,
  };
}

function wantNamed(session: Session, wish: Wish, claim: Claim, manner: Manner): void {
  const { draft, latest } = session;
  const entry = want(draft, wish, manner);
  const { link } = claim.phrase;
  const peers = peersOf(draft, entry.wish).filter(({ epoch }) => epoch === draft.epoch);
  const sameKind = latest?.wish.attribute === wish.attribute;
  const either = link === 'or' && latest && latest !== entry && (sameKind || !typeOf(claim.phrase));
  const { oneAtATime, manyValued } = session.lexicon.traits(wish.attribute);
  const combined =
    !oneAtATime && !manyValued && (link === 'and' || manner.accompanies || claim.phrase.items.length > 1);
  if (either) draft.group([...(sameKind ? peers : []), latest, entry]);
  else if (peers.length && !combined) draft.group([...peers, entry]);
  else if (manner.accompanies && peersOf(draft, entry.wish).length && !claim.stressed)
    entry.wish.strength = 'prefer';
  session.latest = entry;
  if (entry.held && !manner.adds && !manner.accompanies && !claim.hedged) session.chosen.add(entry);
}

/** To ask for some of the alternatives in hand, and for no new one, is to give up the others. */
export function narrowAlternatives(session: Session): void {
  const { draft, chosen } = session;
  if (session.quotes || hasTone(session, 'adds')) return;
  for (const { held } of chosen) {
    const members = draft.wants.filter(({ wish }) => wish.group !== undefined && wish.group === held!.group);
    if (members.every((entry) => entry.held))
      draft.remove(
        members.filter((entry) => !chosen.has(entry)),
        'replaced',
      );
  }
}

export function applyStance(
  session: Session,
  named: Wish,
  stance: Stance,
  claim: Claim,
  statement: Statement,
  manner: Manner,
): void {
  const { draft } = session;
  const wish: Wish = {
    ...named,
    strength: claim.hedged ? 'prefer' : claim.stressed ? 'must' : named.strength,
  };
  const exclusion: Wish = {
    ...named,
    polarity: 'avoid',
    strength: !claim.allergy && (claim.hedged || claim.via === 'than') ? 'prefer' : 'must',
    ...(claim.allergy && { allergy: true }),
  };
  const wanted = () => meantBy(wish, draft.wants, session.lexicon);
  const wasWanted = () =>
    draft.base.constraints.some((held) => held.polarity === 'want' && sameSubject(held, wish));
  const singled =
    stance === 'allow' && draft.find(wish) && isOneOf(spokenWords(statement.units)[0], 'just', 'only');
  if (stance === 'want' || singled) wantNamed(session, wish, claim, manner);
  else if (stance === 'allow' || stance === 'tolerate') {
    const asked = session.state.exchanges.at(-1)?.question?.attribute === wish.attribute;
    allow(draft, asked ? wish : { ...wish, strength: 'prefer' }, stance === 'allow' || asked);
  } else if (stance === 'drop') draft.remove(meantBy(wish, draft.entries, session.lexicon), 'removed');
  else if (stance === 'waive') draft.remove(wanted(), 'removed');
  else if (
    (stance === 'shed' || statement.tones.has('anymore')) &&
    !claim.allergy &&
    (wanted().length || wasWanted())
  )
    draft.remove(wanted(), claim.via === 'than' ? 'replaced' : 'removed');
  else if (stance === 'shed' && statement.gists.has('rule')) {
    draft.remove(meantBy(wish, draft.exclusions, session.lexicon), 'removed');
  } else if (stance !== 'aside') avoid(draft, exclusion);
}
