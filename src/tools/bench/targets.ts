import { type Figure, FIGURES, type Figures, formatFigure } from './figures.ts';
import { ENGINES, type EngineName } from './page/engine.ts';

export type Results = Partial<Record<EngineName, Figures>>;

interface Target {
  name: string;
  figure: Figure;
  /** The most that Winnow's figure may be: as it stands, or as a multiple of the figure named in `of`. */
  most: number;
  of?: [EngineName, Figure];
}

export interface Verdict {
  target: string;
  winnow: string;
  beside: string;
  ratio: string;
  limit: string;
  verdict: 'met' | 'missed';
}

/** "Flat" and "as fast" need some room for noise. */
const FLAT = 1.05;
const AS_FAST = 1.25;

function turnTargets(shopper: string, p50: Figure, p95: Figure): Target[] {
  return [
    { name: `Turn p50, ${shopper}`, figure: p50, most: 1 / 10, of: ['starter', 'lastTurnP50'] },
    { name: `Turn p50, ${shopper}`, figure: p50, most: 1 / 10, of: ['minisearch', 'lastTurnP50'] },
    { name: `Turn p95, ${shopper}`, figure: p95, most: 1 / 4, of: ['starter', 'lastTurnP50'] },
    { name: `Turn p95, ${shopper}`, figure: p95, most: 4 / 10, of: ['minisearch', 'lastTurnP50'] },
  ];
}

const TARGETS: Target[] = [
  { name: 'Bytes before the first answer', figure: 'firstAnswerBytes', most: 6e6 },
  {
    name: 'Cold start on a phone’s network',
    figure: 'slowStart',
    most: 1 / 2,
    of: ['flexsearch', 'slowStart'],
  },
  { name: 'Bytes until ready offline', figure: 'offlineBytes', most: 15e6 },
  { name: 'Share of the catalog in an update', figure: 'updateShare', most: 1 / 10 },
  ...turnTargets('searches', 'searchP50', 'searchP95'),
  ...turnTargets("contest's shopper", 'sessionP50', 'sessionP95'),
  { name: 'Warm start', figure: 'warmStart', most: 1, of: ['flexsearch', 'warmStart'] },
  { name: 'Build', figure: 'build', most: 1.3, of: ['minisearch', 'build'] },
  { name: 'Memory', figure: 'memory', most: 0.45, of: ['minisearch', 'memory'] },
  { name: 'Resident memory', figure: 'residentMemory', most: 1 / 3, of: ['minisearch', 'residentMemory'] },
  {
    name: 'Memory at turn 1,000, beside turn 250',
    figure: 'lateMemory',
    most: FLAT,
    of: ['winnow', 'earlyMemory'],
  },
  { name: 'Turn 200, beside turn 5', figure: 'lateTurn', most: AS_FAST, of: ['winnow', 'earlyTurn'] },
  { name: 'First-screen JavaScript', figure: 'firstScreenScript', most: 100e3 },
  { name: 'Tasks over 50 ms', figure: 'longTasks', most: 0 },
];

/** A target is left out unless both of its figures were measured. */
export function judge(results: Results): Verdict[] {
  return TARGETS.flatMap(({ name, figure, most, of }) => {
    const value = results.winnow?.[figure];
    const base = of ? results[of[0]]?.[of[1]] : 1;
    if (value === undefined || base === undefined) return [];
    return {
      target: name,
      winnow: formatFigure(figure, value),
      beside: of ? `${ENGINES[of[0]]} ${formatFigure(of[1], base)}` : '',
      ratio: of ? (value / base).toFixed(3) : '',
      limit: of ? most.toFixed(3) : formatFigure(figure, most),
      verdict: value <= most * base ? 'met' : 'missed',
    };
  });
}

const GROWN: Figure[] = ['build', 'download', 'warmStart', 'memory', 'searchP50'];

/** Nothing may grow faster than the catalog, and a turn must grow more slowly. */
export function judgeGrowth(small: Figures, large: Figures, catalogRatio: number): Verdict[] {
  return GROWN.flatMap((figure) => {
    const [before, after] = [small[figure], large[figure]];
    if (before === undefined || after === undefined) return [];
    const ratio = after / before;
    return {
      target: FIGURES[figure][0],
      winnow: formatFigure(figure, after),
      beside: formatFigure(figure, before),
      ratio: ratio.toFixed(2),
      limit: catalogRatio.toFixed(2),
      verdict: (figure === 'searchP50' ? ratio < catalogRatio : ratio <= catalogRatio) ? 'met' : 'missed',
    };
  });
}
