import { isCommand, isSmallTalk, isTone, type Command, type Role, type Tone } from '../pieces/cues.ts';
import type { Piece } from '../pieces/piece.ts';
import type { Claim, LooseEnd } from './claim.ts';
import { subjectOf, type Subject } from './clause-subject.ts';
import { splitClauses, type Clause } from './clauses.ts';
import { resolveConditions } from './conditions.ts';
import { fillEllipses } from './ellipsis.ts';
import { gistsOf, type Gist } from './gist.ts';
import { readGrievance } from './grievances.ts';
import { continueAside, tieLooseEnd } from './neighbours.ts';
import { groupPhrases, isCue } from './phrases.ts';
import type { Stance } from './predicates.ts';
import { ScopeReader } from './scope.ts';
import { lendTones, markTone } from './tones.ts';

/** One clause, understood. */
export interface Statement extends Clause {
  claims: Claim[];
  looseEnds: LooseEnd[];
  commands: { name: Command; stance: Stance }[];
  smallTalk: Role[];
  tones: Set<Tone>;
  gists: Set<Gist>;
  subject: Subject;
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
    gists: gistsOf(clause.units),
    subject: subjectOf(clause.units),
  };
  if (statement.tones.has('echoes')) statement.tones.add('adds');
  readGrievance(statement);
  markTone(statement, 'hedged');
  markTone(statement, 'stressed');
  return statement;
}

/** Reads the pieces of a message as statements. */
export function parse(pieces: readonly Piece[]): Statement[] {
  const statements = splitClauses(groupPhrases(pieces)).map(understand);
  resolveConditions(statements);
  fillEllipses(statements);
  let lastSpoken: Statement | undefined;
  statements.forEach((statement, at) => {
    lendTones(statements, at);
    if (lastSpoken) {
      tieLooseEnd(statement, lastSpoken, at === statements.length - 1);
      continueAside(statement, lastSpoken);
    }
    const empty = statement.units.every(
      (unit) => unit.kind === 'filler' || isCue(unit, 'corrects', 'but', 'so', 'chat', 'i'),
    );
    const passing =
      !statement.claims.length &&
      !statement.commands.length &&
      !statement.looseEnds.length &&
      statement.opening === '' &&
      lastSpoken;
    if (!empty && !passing) lastSpoken = statement;
  });
  return statements;
}
