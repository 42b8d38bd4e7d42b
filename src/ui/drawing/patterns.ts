import type { Stroke } from './paints.ts';
import { around, box, mapPoints, oval, spread } from './path.ts';
import { brightness, darken, lighten } from './tone.ts';

export interface Tile {
  size: number;
  degrees?: number;
  marks: Stroke[];
}

/** `contrast` stands out from the cloth; `deep` is a darker shade of it. */
type Pattern = (contrast: string, deep: string) => Tile;

const [SUN, LEAF, BERRY, SEA] = ['#f0bd4f', '#5f9470', '#dd5f63', '#4c8fbd'];

const area = (d: string, fill: string, opacity = 1): Stroke => ({ d, fill, opacity });
const line = (d: string, stroke: string, width: number, opacity = 1): Stroke => ({
  d,
  fill: 'none',
  stroke,
  width,
  opacity,
});
const at = (path: string, x: number, y: number, scale = 1) =>
  mapPoints(path, (u, v) => [x + u * scale, y + v * scale]);

const FLOWER = around(5, [1.7, 1.7], (x, y) => oval(x, y, 1.25));
const BLADE = 'M0 0Q0 -4 4 -4Q4 0 0 0Z';
const FROND = 'M0 0Q-5 -3 -4 -8Q0 -5 0 0Q-1 -8 3 -11Q4 -5 0 0Q4 -7 9 -6Q6 -1 0 0Q6 -1 8 3Q3 4 0 0Z';
const ROSETTE = 'M-1.6 0.8Q-2 -1.6 0 -1.6M1.3 -1Q2.4 1.4 0 1.6';
const TEARDROP = 'M0 3C-4 3 -4 -2 0 -2.5Q2 -3 1.5 -5C5 -2 4 3 0 3Z';
const BLOT = 'M0 2Q1 -1 5 1Q10 -1 10 3Q7 4 7 6Q4 8 3 5Q-1 5 0 2Z';
const STAR = 'M0 -2L0.6 -0.6L2 -0.6L0.9 0.4L1.3 1.8L0 1L-1.3 1.8L-0.9 0.4L-2 -0.6L-0.6 -0.6Z';
const HEART = 'M0 2C-4 -1 -1 -3 0 -1C1 -3 4 -1 0 2Z';

const scattered =
  (motif: string, size: number): Pattern =>
  (contrast) => ({
    size,
    marks: [area(at(motif, size / 4, size / 4) + at(motif, size * 0.75, size * 0.75), contrast, 0.9)],
  });

const PATTERNS = {
  stripes: (contrast) => ({ size: 5, marks: [line('M0 2L5 2', contrast, 1.6, 0.85)] }),
  columns: (contrast) => ({ size: 5, marks: [line('M2 0L2 5', contrast, 1.6, 0.85)] }),
  blocks: (contrast, deep) => ({
    size: 120,
    marks: [area('M0 46L120 46L120 62L0 62Z', contrast, 0.9), area('M0 62L120 62L120 120L0 120Z', deep, 0.7)],
  }),
  fade: (contrast) => ({
    size: 120,
    marks: Array.from({ length: 14 }, (_, n) => area(box(60, 46 + n * 4, 120, 80), contrast, 0.09)),
  }),
  flecks: (contrast, deep) => ({
    size: 5,
    marks: [
      line('M0.5 1L2 1M3 3.5L4.5 3.5', contrast, 0.3, 0.35),
      line('M3 2L4 2M0.5 4L2 4', deep, 0.3, 0.3),
    ],
  }),
  scales: (_, deep) => ({ size: 4, marks: [line('M0 0Q2 4 4 0M0 3L0 4M4 3L4 4', deep, 0.35, 0.6)] }),
  abstract: (contrast, deep) => ({
    size: 13,
    degrees: 30,
    marks: [
      area(at(BLADE, 1, 6) + oval(10, 10, 1.4), contrast, 0.8),
      area(at(BLADE, 11, 1, -0.9) + oval(3, 10, 0.9), deep, 0.45),
    ],
  }),
  pinstripe: (contrast) => ({ size: 3, marks: [line('M1 0L1 3', contrast, 0.3, 0.7)] }),
  gingham: (contrast) => ({
    size: 5,
    marks: [line('M0 2L5 2', contrast, 2.5, 0.45), line('M2 0L2 5', contrast, 2.5, 0.45)],
  }),
  plaid: (contrast, deep) => ({
    size: 12,
    marks: [
      line('M0 4L12 4', deep, 5, 0.45),
      line('M4 0L4 12', deep, 5, 0.45),
      line('M0 10L12 10M10 0L10 12', contrast, 0.5, 0.6),
    ],
  }),
  houndstooth: (contrast) => ({
    size: 4,
    marks: [area('M1 1L2 0L2 1L3 1L3 2L4 2L3 3L2 4L2 3L1 3L1 2L0 2Z', contrast, 0.7)],
  }),
  diamonds: (contrast, deep) => ({
    size: 8,
    degrees: 45,
    marks: [area('M0 0L4 0L4 8L8 8L8 4L0 4Z', deep, 0.4), line('M2 0L2 8M0 2L8 2', contrast, 0.3, 0.8)],
  }),
  zigzag: (contrast) => ({
    size: 12,
    marks: [
      line('M0 4L2 2L4 4L6 2L8 4L10 2L12 4', contrast, 0.9, 0.85),
      area(
        spread(3, 2, 10, (x) => at('M0 -1.4L1.1 0L0 1.4L-1.1 0Z', x, 9)),
        contrast,
        0.85,
      ),
    ],
  }),
  dots: scattered(oval(0, 0, 1), 7),
  stars: scattered(STAR, 11),
  hearts: scattered(HEART, 11),
  floral: (contrast) => ({
    size: 17,
    degrees: 18,
    marks: [
      area(at(BLADE, 7, 5, 0.8) + at(BLADE, 5, 12, -0.8) + at(BLADE, 14, 10, 0.6), LEAF),
      area(at(FLOWER, 4, 5) + at(FLOWER, 12, 13, 0.75), contrast, 0.92),
      area(oval(4, 5, 0.9) + oval(12, 13, 0.7) + oval(14, 3, 0.6), SUN),
    ],
  }),
  leaves: (contrast) => ({
    size: 26,
    degrees: -14,
    marks: [
      area(at(FROND, 5, 12), contrast, 0.8),
      area(at(FROND, 21, 16, -0.85), LEAF),
      area(at(FLOWER, 20, 5, 0.8), SUN),
    ],
  }),
  paisley: (contrast) => ({
    size: 17,
    degrees: 25,
    marks: [
      line(at(TEARDROP, 4, 6) + at(TEARDROP, 13, 11, -1), contrast, 0.5, 0.85),
      area(oval(4, 6.4, 1.1) + oval(13, 10.6, 1.1), SUN),
    ],
  }),
  animal: (_, deep) => {
    const spots = (motif: string) => at(motif, 3, 3) + at(motif, 9.5, 5, -0.9) + at(motif, 4.5, 9.5, -0.8);
    return {
      size: 12.5,
      degrees: 20,
      marks: [
        area(spots(oval(0, 0, 1.5)), '#c9934f', 0.8),
        line(spots(ROSETTE), darken(deep, 0.7), 1),
        area(oval(10, 10.5, 0.8), darken(deep, 0.7)),
      ],
    };
  },
  zebra: (contrast) => ({
    size: 12,
    degrees: -20,
    marks: [area('M0 2Q5 -1 12 3Q5 2 0 4ZM12 8Q6 5 0 9Q6 8 12 10Z', contrast, 0.9)],
  }),
  camo: (contrast, deep) => ({
    size: 22,
    degrees: 12,
    marks: [
      area(at(BLOT, 1, 1, 1.2) + at(BLOT, 21, 19, -1), deep, 0.55),
      area(at(BLOT, 1, 12) + at(BLOT, 21, 10, -0.9), contrast, 0.28),
    ],
  }),
  swirl: (contrast) => ({
    size: 120,
    marks: [3, 6].map((width) =>
      line(
        spread(5, 4, 52, (r) => oval(60, 54, r, r * 0.92)),
        contrast,
        width,
        0.2,
      ),
    ),
  }),
  // One tile is larger than the frame, so the motif appears once, on the chest.
  graphic: (contrast) => ({
    size: 120,
    marks: [
      area(oval(60, 50, 9), SUN),
      area('M49 59L56 48L60 54L63 50L71 59Z', contrast),
      line('M52 62L68 62M56 65L64 65', contrast, 1),
    ],
  }),
  confetti: () => ({
    size: 14,
    degrees: 25,
    marks: [SUN, LEAF, BERRY, SEA].map((color, n) => area(oval(3 + (n % 2) * 7, 2 + n * 3.3, 1.7), color)),
  }),
  sparkle: scattered('M0 -1.2Q0 0 1.2 0Q0 0 0 1.2Q0 0 -1.2 0Q0 0 0 -1.2Z', 6),
} satisfies Record<string, Pattern>;

export function tileOf(name: string, main: string): Tile {
  const contrast = brightness(main) > 0.8 ? '#3b4a6b' : lighten(main, 0.9);
  return PATTERNS[name as keyof typeof PATTERNS](contrast, darken(main, 0.65));
}
