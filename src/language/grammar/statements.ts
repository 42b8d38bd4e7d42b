import { isCommand, isSmallTalk, isTone, type Command, type Role, type Tone } from '../pieces/cues.ts';
import { firstWord, type Piece } from '../pieces/piece.ts';
import { kindOf } from '../words/english.ts';
import type { Claim, LooseEnd } from './claim.ts';
import { splitClauses, startsSentence, type Clause } from './clauses.ts';
import { groupPhrases, isAspectAlone, isCue, isPhrase, typeOf, type Unit } from './phrases.ts';
import { OF_ABSENCE, type Stance } from './predicates.ts';
import { ScopeReader } from './scope.ts';

/** One clause, understood. */
export interface Statement extends Clause {
  claims: Claim[];
  looseEnds: LooseEnd[];
  commands: { name: Command; stance: Stance }[];
  smallTalk: Role[];
  tones: Set<Tone>;
  /** Who or what the clause is about, where it starts by saying so. */
  subject: 'i' | 'she' | 'it' | 'you' | 'other' | null;
}

/** Chat often leaves out the "I": "talked myself round", "making tea". */
function isBareVerb(piece: Piece, next: Unit | undefined): boolean {
  const word = firstWord(piece);
  if (piece.kind === 'filler')
    return word.endsWith('ing') && kindOf(word) !== 'quality' && word !== 'looking';
  const object =
    isCue(next, 'the', 'a', 'my', 'pronoun') ||
    (next?.kind === 'filler' && /self$|^me$/.test(firstWord(next)));
  return piece.kind === 'word' && piece.names === 'participle' && object;
}

function subjectOf({ units }: Clause): Statement['subject'] {
  for (const unit of units) {
    if (isPhrase(unit))
      return unit === units[0] && unit.items.length === 1 && isBareVerb(unit.items[0], units[1]) ? 'i' : null;
    if (unit === units[0] && isBareVerb(unit, units[1])) return 'i';
    if (unit.kind === 'filler' || isCue(unit, 'idiom', 'hedged', 'replaces', 'corrects')) continue;
    if (isCue(unit, 'she') || /^(?:she|he|shes|hes)$/.test(firstWord(unit))) return 'she';
    if (isCue(unit, 'i', 'own') || /^(?:i|im|id|ill)$/.test(firstWord(unit))) return 'i';
    if (isCue(unit, 'its', 'pronoun') || /^(?:thats|that)$/.test(firstWord(unit))) return 'it';
    if (isCue(unit, 'stranger'))
      return /^(?:you|what|where|how|who|why)/.test(firstWord(unit)) ? 'you' : 'other';
    if (isCue(unit, 'my'))
      return units.find(isPhrase)?.items.some(({ kind }) => kind === 'aspect') ||
        (!isPhrase(units[units.indexOf(unit) + 1]) &&
          !units.slice(0, 3).some((each) => each.kind === 'filler' && kindOf(firstWord(each)) === 'person'))
        ? null
        : 'other';
    if (isCue(unit, 'because')) return 'other';
    if (
      unit.kind === 'cue' &&
      !isTone(unit.role) &&
      !isCue(unit, 'but', 'so', 'and', 'or', 'should', 'is', 'idiom')
    )
      return null;
  }
  return null;
}

function understand(clause: Clause): Statement {
  const { claims, looseEnds, stances } = new ScopeReader(clause.units);
  const cues = clause.units.filter((unit) => unit.kind === 'cue');
  const roles = cues.map(({ role }) => role);
  const statement: Statement = {
    ...clause,
    claims,
    looseEnds,
    commands: cues.flatMap((cue) =>
      isCommand(cue.role) ? [{ name: cue.role, stance: stances.get(cue)! }] : [],
    ),
    smallTalk: roles.filter(isSmallTalk),
    tones: new Set(roles.filter(isTone)),
    subject: subjectOf(clause),
  };
  markTone(statement, 'hedged');
  markTone(statement, 'stressed');
  return statement;
}

/** "Ideally" and "definitely" bear on what follows them in their clause, or else on the list just before. */
function markTone({ units, claims }: Statement, tone: 'hedged' | 'stressed'): void {
  const cue = units.find((unit) => isCue(unit, tone) || (tone === 'hedged' && isCue(unit, 'unsure'))) as
    Piece | undefined;
  if (!cue) return;
  const following = claims.filter(({ phrase }) => phrase.items[0].words[0].start > cue.words[0].start);
  for (const claim of following.length ? following : lastList(claims)) claim[tone] = true;
}

function lastList(claims: readonly Claim[]): Claim[] {
  return claims.slice(
    Math.max(
      0,
      claims.findLastIndex(({ phrase }) => !phrase.link),
    ),
  );
}

/** A clause that is only "ideally" or "too" belongs to its neighbour. */
function lendTones(statement: Statement, previous: Statement | undefined, next: Statement | undefined): void {
  if (statement.claims.length) return;
  const forwards =
    next?.claims.length && !startsSentence(next) && (!previous?.claims.length || startsSentence(statement));
  const owner = forwards ? next : previous;
  for (const tone of ['hedged', 'stressed'] as const) {
    if (statement.tones.has(tone))
      for (const claim of forwards ? next.claims : lastList(previous?.claims ?? [])) claim[tone] = true;
  }
  if (statement.tones.has('adds')) owner?.tones.add('adds');
}

/** "Leather? No thanks." and "wool, can't stand it" speak of the clause before. */
function tieLooseEnd(statement: Statement, previous: Statement, isLast: boolean): void {
  const targets = lastList(previous.claims).filter(
    ({ stance, via }) => stance === 'want' || (stance === 'aside' && via === null),
  );
  const asked = /[?:]/.test(statement.opening);
  const refusal = statement.commands.find(
    ({ name }) => name === 'refusal' || (name === 'displeased' && statement.units.length < 3),
  );
  const end =
    statement.looseEnds[0] ??
    (refusal &&
    (asked || isLast || /[-–—]/.test(statement.opening)) &&
    !startsSentence({ ...statement, opening: statement.opening.replace('?', '') })
      ? { stance: 'avoid', pointsBack: false }
      : undefined);
  if (
    !end ||
    !targets.length ||
    end.stance === 'want' ||
    statement.claims.some(({ stance }) => stance === 'want')
  )
    return;
  const named = targets.every(({ via }) => via === null) && previous.subject === null;
  const aspects = targets.every(({ phrase }) => isAspectAlone(phrase));
  const listed = targets.length > 1 && end.stance !== 'avoid';
  const firm = end.stance === 'avoid' || end.stance === 'shed';
  const close = asked || statement.opening === '' || /[-–—…]|\.\./.test(statement.opening);
  const quoted = targets.some(
    ({ phrase }) => phrase.items[0].kind === 'quote' || phrase.items[0].kind === 'amount',
  );
  if (
    quoted ||
    (listed && !aspects && !asked) ||
    targets.some(({ phrase }) => typeOf(phrase) && !(asked && phrase.items.length === 1))
  )
    return;
  const fronted = named && (close || (firm && !startsSentence(statement)));
  const pointed = end.pointsBack && (firm || end.stance === 'waive' || statement.subject !== 'it');
  if (!aspects && !fronted && !pointed) return;
  for (const claim of targets) claim.stance = end.stance;
  statement.looseEnds = [];
  statement.commands = statement.commands.filter((command) => command !== refusal);
}

/** "I need shoes for my dress. It's green." The second sentence is about the dress. */
function continueAside(statement: Statement, previous: Statement): void {
  const last = previous.claims.at(-1);
  const describes =
    statement.subject === 'it' &&
    statement.claims.every(({ via }) => via === null) &&
    !statement.units.some((unit) => isCue(unit, 'should', 'for', 'hedged'));
  const relative = isCue(statement.units[0], 'which');
  if (last?.stance === 'aside' && typeOf(last.phrase) && (describes || relative))
    for (const claim of statement.claims) claim.stance = 'aside';
}

/** "If it isn't wool, forget it" asks for wool. */
function resolveCondition(statement: Statement, previous: Statement): void {
  const conditional = previous.units
    .slice(0, 2)
    .some((unit) => isCue(unit, 'which') && firstWord(unit as Piece) === 'if');
  const refuses =
    statement.looseEnds.some(({ stance }) => stance !== 'want' && stance !== 'allow') ||
    statement.commands.some(({ name }) => /^(?:reject|retract|refusal|declined)$/.test(name));
  if (!conditional || !refuses || statement.claims.length) return;
  for (const claim of previous.claims) {
    if (claim.stance === 'avoid' || claim.stance === 'want')
      Object.assign(claim, { stance: OF_ABSENCE[claim.stance], via: 'demand' });
  }
  [statement.looseEnds, statement.commands] = [[], []];
}

/** Reads the pieces of a message as statements. */
export function parse(pieces: readonly Piece[]): Statement[] {
  const statements = splitClauses(groupPhrases(pieces)).map(understand);
  let lastSpoken: Statement | undefined;
  statements.forEach((statement, at) => {
    lendTones(statement, statements[at - 1], statements[at + 1]);
    if (lastSpoken) {
      resolveCondition(statement, lastSpoken);
      tieLooseEnd(statement, lastSpoken, at === statements.length - 1);
      continueAside(statement, lastSpoken);
    }
    const empty = statement.units.every(
      (unit) => unit.kind === 'filler' || isCue(unit, 'corrects', 'but', 'chat', 'i'),
    );
    if (!empty) lastSpoken = statement;
  });
  return statements;
}
