import { SHOP_NAME_SHARE } from '../../analysis/attributes.ts';
import { MANY_HEADS } from '../../analysis/heads.ts';
import { isPackKind } from '../../analysis/pack-kinds.ts';
import { BoundedCache, oncePer } from '../../common/lazy.ts';
import { withScratch } from '../../common/scratch.ts';
import { eachSharedRow } from '../../common/sorted.ts';
import type { Category } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import { COLUMN } from '../../store/postings.ts';
import { FIRST_PLACE } from '../../store/text-index.ts';
import { holds } from '../row-set.ts';
import { allRows, rowsPassing, type Rows } from '../rows.ts';
import { soughtIn, type SoughtWord } from '../words/query.ts';
import { gradeByFacts } from './facts.ts';
import { holderSet } from './holders.ts';
import { forEveryOffer } from './wish.ts';
import { atLeast, Grade, silentGrades, type Grades } from './grade.ts';

/** How each product stands to the kind of item that was asked for. */
export interface Kind {
  /** By offer. */
  grades: Grades;
  /** The products that are of that kind, or could be. */
  rows: Rows;
  /** A pack knows the kind, and so what is not of it. */
  inPack: boolean;
  /** Some listing is of that kind, or at least uses its name. */
  isFound: boolean;
}

const CACHED_KINDS = 3;
/** Below this, titles seldom end on the word, so one that has it elsewhere is not thereby an accessory. */
const SURE_NOUN = 0.2;

/** The least place of each row that has all of the words: in the title, in the category, or further on. */
function furthestPlaces(furthest: Uint16Array, words: readonly SoughtWord[]): Uint16Array {
  furthest.fill(0xffff);
  const [rarest, ...others] = words.map(({ exact }) => exact).sort((a, b) => a.rows.length - b.rows.length);
  if (!rarest) return furthest;
  const { rows } = rarest;
  const [places, counts] = [new Uint16Array(rows.length), new Uint8Array(rows.length)];
  for (const other of others)
    eachSharedRow(rows, other.rows, (at, its) => {
      counts[at]++;
      places[at] = Math.max(places[at], other.places[other.start[its]]);
    });
  for (let at = 0; at < rows.length; at++)
    if (counts[at] === others.length)
      furthest[rows[at]] = Math.max(places[at], rarest.places[rarest.start[at]]);
  return furthest;
}

/** A kind that only the shop knows. "Aero Kettle" is a kettle, and "Aero Kettle Lid" only comes close. */
function gradeOwnKind(
  catalog: Catalog,
  type: string,
  words: readonly SoughtWord[],
  furthest: Uint16Array,
): Grades {
  const grades = silentGrades(catalog.size);
  const noun = words.at(-1);
  if (!noun) return grades;
  const use = catalog.text.useOf(noun.term);
  if (catalog.attributes.isOfOneKind && words.length === 1 && use.titles >= SHOP_NAME_SHARE * catalog.size)
    return grades.fill(Grade.Title);
  const { rows, start, places } = noun.exact;
  const { headOffsets, otherHeadOffsets } = catalog.text;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    let isHead = false;
    for (let each = start[at]; each < start[at + 1]; each++)
      isHead ||= places[each] === headOffsets[row] || places[each] === otherHeadOffsets[row];
    const isNamed = places[start[at]] < FIRST_PLACE.features;
    if (furthest[row] === 0xffff || !isNamed) grades[row] = Grade.Broader;
    else if (isHead) grades[row] = Grade.Title;
    else
      grades[row] =
        use.titles && (!use.heads || use.heads >= Math.min(MANY_HEADS, SURE_NOUN * use.titles))
          ? Grade.Near
          : Grade.Prose;
  }
  const filed = gradeByFacts(catalog, { attribute: 'type', value: type });
  for (let row = 0; row < grades.length; row++) {
    // Shops file the lid with the kettles.
    const isAccessory =
      grades[row] === Grade.Near && furthest[row] < COLUMN && furthest[row] > catalog.text.forOffsets[row];
    if (filed[row] >= Grade.Prose && !isAccessory) grades[row] = Grade.Title;
  }
  return grades;
}

function combine(byFacts: number, isNamed: boolean, isKin: boolean): number {
  if (byFacts >= Grade.Near) return byFacts;
  const isRival = byFacts < Grade.Silent || byFacts === Grade.Contested;
  if (isNamed) return isRival ? Grade.Contested : Grade.Bullet;
  if (byFacts === Grade.Contested || byFacts === Grade.Broader) return byFacts;
  return isKin ? Grade.Doubtful : Grade.Lacks;
}

const COMBINED = new Uint8Array(64).map((_, key) => combine(key >> 2, (key & 2) > 0, (key & 1) > 0));

/**
 * A kind that a pack knows. A shop's own category can be wrong and shoppers name things loosely, so a kindred type, or
 * one whose listing uses the name, is `Doubtful` and not `Lacks`.
 */
function gradePackKind(catalog: Catalog, value: string, furthest: Uint16Array): Grades {
  const type = { attribute: 'type', value };
  const grades = gradeByFacts(catalog, type);
  // The widest kind of thing below a whole department.
  const kin = holderSet(catalog, catalog.lexicon.ancestorsOf(type).at(-2) ?? type);
  const [bundle] = catalog.lexicon.marked('bundle');
  const bundles = bundle && holderSet(catalog, bundle);
  const [near, contested, named] = [Grade.Near, Grade.Contested, FIRST_PLACE.features];
  for (let row = 0; row < grades.length; row++) {
    const grade = COMBINED[(grades[row] << 2) | (furthest[row] < named ? 2 : 0) | holds(kin, row)];
    // A set that has the thing as one of its pieces comes close.
    grades[row] = grade === contested && bundles && holds(bundles, row) ? near : grade;
  }
  return grades;
}

const kinds = oncePer<Catalog, BoundedCache<string, Kind>>(() => new BoundedCache(CACHED_KINDS));

export function findKind(catalog: Catalog, { value, concept = value, tapped }: Category): Kind {
  return kinds(catalog).get(`${concept}\n${value}\n${tapped}`, () => {
    const inPack = isPackKind(catalog.vocabulary, concept);
    const isFiled = inPack || catalog.factIndex.find({ attribute: 'type', value: concept })?.count;
    const grades =
      tapped && isFiled
        ? gradeByFacts(catalog, { attribute: 'type', value: concept }).map((grade) =>
            grade >= Grade.Prose ? grade : Grade.Lacks,
          )
        : withScratch(Uint16Array, catalog.size, (room) => {
            const words = soughtIn(catalog, value);
            const furthest = furthestPlaces(room, words);
            return inPack
              ? gradePackKind(catalog, concept, furthest)
              : gradeOwnKind(catalog, concept, words, furthest);
          });
    const rows = rowsPassing(allRows(catalog), grades, atLeast(inPack ? Grade.Doubtful : Grade.Broader));
    return {
      grades: forEveryOffer(catalog, grades),
      rows,
      inPack,
      isFound: rows.some((row) => grades[row] >= Grade.Broader),
    };
  });
}
