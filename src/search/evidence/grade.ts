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

export function betterOf(one: Grades, other: Grades): Grades {
  const grades = one.slice();
  for (let row = 0; row < grades.length; row++) if (other[row] > grades[row]) grades[row] = other[row];
  return grades;
}
