import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { FACT_DENIED, FACT_FLAGS, FACT_RELIABILITY } from '../../store/format.ts';
import type { Concept, Relation } from '../../analysis/concept.ts';
import { Grade } from './grade.ts';

/** What a product's facts, taken together, say of one concept. */
const Says = { WeakRival: 1, Rival: 2, Denied: 4, Broader: 8, Near: 16, Prose: 32, Bullet: 64, Title: 128 };

function signOf(related: Relation, exact: boolean, flags: number): number {
  const reliability = flags & FACT_RELIABILITY;
  // "No leather" denies leather, but "no suede" says nothing of it.
  if (flags & FACT_DENIED) return exact ? Says.Denied : 0;
  if (related === 'match') return [0, Says.Prose, Says.Bullet, Says.Title][reliability];
  if (related === 'rival') return reliability > 1 ? Says.Rival : Says.WeakRival;
  if (related === 'near') return reliability > 1 ? Says.Near : Says.Broader;
  return related === 'broader' ? Says.Broader : 0;
}

function gradeOf(says: number): number {
  if (says & Says.Title) return Grade.Title;
  if (says & Says.Bullet) return Grade.Bullet;
  if (says & Says.Prose && !(says & (Says.Rival | Says.Denied))) return Grade.Prose;
  if (says & Says.Denied) return Grade.Lacks;
  if (says & Says.Near) return Grade.Near;
  if (says & Says.Prose) return Grade.Contested;
  if (says & Says.Broader) return Grade.Broader;
  if (says & Says.Rival) return Grade.Lacks;
  return says & Says.WeakRival ? Grade.Doubtful : Grade.Silent;
}

const GRADES = new Uint8Array(256).map((_, says) => gradeOf(says));
/** A product has many colors but one type: loafers that are also called shoes are still no boots. */
const TYPE_GRADES = GRADES.map((_, says) => gradeOf(says & Says.Rival ? says & ~Says.Broader : says));
export const gradeTable = ({ attribute }: Concept) => (attribute === 'type' ? TYPE_GRADES : GRADES);
const signTables = new Map<Relation, Uint8Array[]>();

/** By a fact's flags, what having one concept says of a wish for another. Null if it says nothing. */
export function signsOf(had: Concept, wanted: Concept, lexicon: Lexicon): Uint8Array | null {
  const how = lexicon.relation(had, wanted);
  if (how === 'unrelated') return null;
  const exact =
    how !== 'rival' &&
    had.attribute === wanted.attribute &&
    (had.value === wanted.value || lexicon.relation(wanted, had) === 'match');
  const tableFor = (isExact: boolean) =>
    new Uint8Array(FACT_FLAGS + 1).map((_, flags) => signOf(how, isExact, flags));
  if (!signTables.has(how)) signTables.set(how, [false, true].map(tableFor));
  return signTables.get(how)![Number(exact)];
}
