import type { Catalog } from '../store/catalog.ts';
import { FACT_BITS, FACT_DENIED, FACT_RELIABILITY } from '../store/format.ts';
import { BoundedCache, oncePer } from '../store/lazy.ts';
import { conceptKey, type Concept, type Relation } from '../text/concept.ts';
import { isBuiltInConcept, relation } from '../text/lexicon.ts';
import { Grade, type Grades } from './grade.ts';
import type { Rows } from './rows.ts';

const CACHED_CONCEPTS = 500;
const CACHED_COLUMNS = 128;
const FLAG_MASK = (1 << FACT_BITS) - 1;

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
const gradeTable = ({ attribute }: Concept) => (attribute === 'type' ? TYPE_GRADES : GRADES);
const signTables = new Map<string, Uint8Array>();

/** What a fact of each reliability, stated or denied, says of a wish. */
function signsOf(related: Relation, exact: boolean): Uint8Array {
  const key = `${related} ${exact}`;
  if (!signTables.has(key))
    signTables.set(
      key,
      new Uint8Array(FLAG_MASK + 1).map((_, flags) => signOf(related, exact, flags)),
    );
  return signTables.get(key)!;
}

const builtInConcepts = oncePer((catalog: Catalog) => catalog.factIndex.concepts.filter(isBuiltInConcept));
const relatedCache = oncePer<Catalog, BoundedCache<string, Map<number, Uint8Array>>>(
  () => new BoundedCache(CACHED_CONCEPTS),
);

/** The catalog's concepts that bear on a wish, by id. */
function relatedConcepts(catalog: Catalog, wanted: Concept): Map<number, Uint8Array> {
  return relatedCache(catalog).get(conceptKey(wanted), () => {
    const own = catalog.factIndex.byAttribute.get(wanted.attribute) ?? [];
    const others = isBuiltInConcept(wanted)
      ? builtInConcepts(catalog).filter((had) => had.attribute !== wanted.attribute)
      : [];
    const related = new Map<number, Uint8Array>();
    for (const had of [...own, ...others]) {
      const how = relation(had, wanted);
      const sameAttribute = had.attribute === wanted.attribute;
      const exact = sameAttribute && (had.value === wanted.value || relation(wanted, had) === 'match');
      if (how !== 'unrelated') related.set(had.id, signsOf(how, exact));
    }
    return related;
  });
}

function gradeAll(catalog: Catalog, wanted: Concept): Grades {
  const says = new Uint8Array(catalog.size);
  for (const [id, signs] of relatedConcepts(catalog, wanted))
    addSigns(says, catalog.factIndex.postings(id), signs);
  const table = gradeTable(wanted);
  for (let row = 0; row < says.length; row++) says[row] = table[says[row]];
  return says;
}

function addSigns(says: Uint8Array, postings: Uint32Array, signs: Uint8Array): void {
  const shift = FACT_BITS;
  for (let at = 0; at < postings.length; at++)
    says[postings[at] >>> shift] |= signs[postings[at] & FLAG_MASK];
}

const gradeCache = oncePer<Catalog, BoundedCache<string, Grades>>(() => new BoundedCache(CACHED_COLUMNS));

/** Grades every product by the facts taken from its listing when the catalog was built. The result is shared: don't change it. */
export function gradeByFacts(catalog: Catalog, wanted: Concept): Grades {
  return gradeCache(catalog).get(conceptKey(wanted), () => gradeAll(catalog, wanted));
}

const holderCache = oncePer<Catalog, BoundedCache<string, Rows>>(() => new BoundedCache(CACHED_CONCEPTS));

/** The products that `gradeByFacts` would find to match, without a pass over all the others. */
export function holdersOf(catalog: Catalog, wanted: Concept): Rows {
  return holderCache(catalog).get(conceptKey(wanted), () => {
    const grade = offerGrader(catalog, wanted);
    const found: number[] = [];
    for (const [id, signs] of relatedConcepts(catalog, wanted)) {
      if (!signs.includes(Says.Title)) continue;
      for (const posting of catalog.factIndex.postings(id)) {
        const [sign, row] = [signs[posting & FLAG_MASK], posting >>> FACT_BITS];
        if (sign > Says.Prose || (sign === Says.Prose && grade(row) >= Grade.Prose)) found.push(row);
      }
    }
    return Uint32Array.from(found)
      .sort()
      .filter((row, at, rows) => !at || row !== rows[at - 1]);
  });
}

/** Grades single offers, such as variants, in the same way. */
export function offerGrader(catalog: Catalog, wanted: Concept): (offer: number) => number {
  const related = relatedConcepts(catalog, wanted);
  const { start, codes } = catalog.factIndex;
  return (offer) => {
    let says = 0;
    for (let at = start[offer]; at < start[offer + 1]; at++)
      says |= related.get(codes[at] >>> FACT_BITS)?.[codes[at] & FLAG_MASK] ?? 0;
    return gradeTable(wanted)[says];
  };
}
