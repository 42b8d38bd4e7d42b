import { BoundedCache, oncePer } from '../../common/lazy.ts';
import type { Catalog } from '../../store/catalog.ts';

/** How well a listing shows that its product has something. A higher grade is better evidence. */
export const Grade = {
  /** The title, a detail or a bullet says otherwise. */
  Lacks: 0,
  /** Only passing prose says otherwise. Of a type: it is another, but kindred or named in the listing. */
  Doubtful: 1,
  Silent: 2,
  /** Too general to tell: blue, for navy. */
  Broader: 3,
  /** Prose says so, but the title or a detail says otherwise: the black buttons of a red coat. */
  Contested: 4,
  Near: 5,
  Prose: 6,
  Bullet: 7,
  Title: 8,
} as const;

export const GRADE_COUNT = Object.keys(Grade).length;

/** A grade for each row of the catalog. */
export type Grades = Uint8Array;

export function silentGrades(size: number): Grades {
  return new Uint8Array(size).fill(Grade.Silent);
}

/** For `rowsPassing`. */
export function atLeast(least: number): Uint8Array {
  return new Uint8Array(GRADE_COUNT).fill(1, least);
}

export function raise(grades: Grades, rows: Uint32Array, grade: number): void {
  for (let at = 0; at < rows.length; at++) if (grades[rows[at]] < grade) grades[rows[at]] = grade;
}

function combined(table: Uint8Array, one: Grades, other: Grades): Grades {
  const grades = new Uint8Array(one.length);
  for (let row = 0; row < grades.length; row++) grades[row] = table[(one[row] << 4) | other[row]];
  return grades;
}

/** Applies a rule to each row's two grades. The result is shared for as long as both are: don't change it. */
export function combiner(
  rule: (own: number, other: number) => number,
): (one: Grades, other: Grades) => Grades {
  const table = new Uint8Array(256).map((_, both) => rule(both >>> 4, both & 15));
  const made = oncePer((one: Grades) => oncePer((other: Grades) => combined(table, one, other)));
  return (one, other) => made(one)(other);
}

/** Room for a long request. Where products have variants, the values of facets are graded too. */
const CACHED = { columns: 18, withVariants: 60 };

const gradeCache = oncePer(({ size, offers }: Catalog) => {
  const { length } = offers().rowOf;
  return new BoundedCache<string, Grades>(length > size ? CACHED.withVariants : CACHED.columns);
});

/** The result is shared: don't change it. */
export const cachedGrades = (catalog: Catalog, key: string, grade: () => Grades): Grades =>
  gradeCache(catalog).get(key, grade);
