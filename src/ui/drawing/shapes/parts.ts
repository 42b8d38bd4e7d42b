// What garments share. All hang from a neck at y = 0, 18 wide, with shoulders about 46 wide.
import { when, type Has, type Layer } from '../layer.ts';
import { both, box, oval, spread, whole } from '../path.ts';

export const NECKS = {
  crew: 'M0 8Q8 8 9 0',
  v: 'M0 17Q6 9 9 0',
  scoop: 'M0 15Q10 15 9 0',
  square: 'M0 14L10 14L9 0',
  sweetheart: 'M0 18Q5 11 11 14L9 0',
};
export type Neck = keyof typeof NECKS;
export type Sleeve = 'none' | 'short' | 'puff' | 'long';

export function neckOf(has: Has, usual: Neck): Neck {
  if (has('v-neck', 'plunge', 'surplice', 'wrap')) return 'v';
  if (has('scoop neck', 'cowl neck')) return 'scoop';
  if (has('square neck')) return 'square';
  if (has('sweetheart')) return 'sweetheart';
  return has('crew neck', 'round neck', 'high neck', 'turtleneck', 'mock neck') ? 'crew' : usual;
}

export function sleeveOf(has: Has, usual: Sleeve): Sleeve {
  if (has('sleeveless', 'strapless', 'spaghetti straps', 'halter')) return 'none';
  if (has('puff sleeve', 'balloon sleeve')) return 'puff';
  if (has('long sleeve', '3/4 sleeve', 'bell sleeve')) return 'long';
  return has('short sleeve', 'cap sleeve', 'half sleeve', 'flutter sleeve') ? 'short' : usual;
}

export const BACK_NECK: Layer = ['inside', whole('M0 2Q5 2 9 0L12 20L0 30')];

const SLEEVES: Record<Sleeve, Layer[]> = {
  none: [],
  short: [
    ['cloth', both('M21 4.6Q28 6 31 12L39 26L28 32L19 24Z')],
    ['fold', both('M22 16L26 29.8L19 24Z')],
    ['stitch', both('M37.8 24L26.6 30.2')],
  ],
  puff: [
    ['cloth', both('M20 5C30 -1 40 15 35 26L25 30L18 22Z')],
    ['trim', both('M35.3 25L36 28L26 32L24.6 29Z')],
    ['rib', both('M24 6Q29 8 30 13M33 25L33 19M29 26L28 20')],
  ],
  long: [
    ['cloth', both('M21 4.6Q30 6 32 19Q36 42 37.5 63L29 64.5Q25 44 19 26Z')],
    ['fold', both('M22 18Q26 42 31 64L29 64.5Q25 44 19 26Z') + both('M27 40Q31 42 34 40Q31 44 27 40Z')],
    ['trim', both('M29.6 64L37.2 62.7L37.4 69L30.8 70Z')],
  ],
};
export const sleeves = (sleeve: Sleeve) => SLEEVES[sleeve];

/** Sleeves and a straight body, down to `hem`, where it is `flare` wide on each side. */
export function torso(neck: Neck, sleeve: Sleeve, hem = 68, flare = 22.5): Layer[] {
  const waist = Math.min(46, hem - 10);
  const armhole = sleeve === 'none' ? 'L16 2Q15 22 21.5 27' : 'L23 5.4Q21 16 22 27';
  return [
    BACK_NECK,
    ...sleeves(sleeve),
    ['cloth', whole(`${NECKS[neck]}${armhole}Q20.5 ${waist} ${flare} ${hem}Q10 ${hem + 2} 0 ${hem + 2}`)],
    [
      'fold',
      `M22 27Q20.5 ${waist} ${flare} ${hem}L${flare - 6} ${hem + 1}Q19 ${waist} 22 27ZM-21 30Q-17 36 -15 ${waist + 6}Q-19 39 -21 30Z`,
    ],
  ];
}

export function neckband(has: Has, neck: Neck, width = 2): Layer[] {
  if (!has('turtleneck', 'mock neck', 'turtleneck sweater'))
    return [['trim', `M-8.6 0.8Q0 4.4 8.6 0.8${both(NECKS[neck].replace(/9 0$/, '8.8 0.8'))}`, width]];
  return [
    ['trim', whole('M0 -7Q6 -7 9 -8L10 4Q6 9 0 9')],
    ['inside', oval(0, -7.6, 8.8, 1.6)],
    ['rib', spread(7, -7.5, 7.5, (x) => `M${x} -5L${x} 5.5`)],
  ];
}

export const ribbedHem = (y: number): Layer[] => [
  ['trim', whole(`M0 ${y + 1}Q10 ${y + 1} 22 ${y - 1}L21 ${y + 5}Q10 ${y + 7} 0 ${y + 7}`)],
  ['rib', spread(17, -19, 19, (x) => `M${x} ${y + 1.4}L${x} ${y + 5.4}`)],
];

export const buttons = (count: number, top: number, bottom: number, x = 0, radius = 0.9) =>
  spread(count, top, bottom, (y) => oval(x, y, radius));

export const COLLAR: Layer[] = [
  ['trim', whole('M0 -2L8 -2.5L9 1L0 2')],
  ['fold', both('M0 10L7 15.5L12.5 3L8 0Z')],
  ['cloth', both('M0 9Q6 5 8 -2.5L12 2Q11 9 7 13.5Z')],
];

export const zipper = (top: number, bottom: number): Layer[] => [
  ['inside', `M0 ${top}L0 ${bottom}`, 0.8],
  ['steel', box(0, top + 2, 1.8, 4.5, 0.8)],
];

export const HOOD: Layer[] = [
  ['fold', whole('M0 4L18 3Q13 15 0 16')],
  ['cloth', whole('M0 -16C11 -16 17 -6 17 2Q12 11 0 13')],
  ['inside', whole('M0 -11C7 -11 10 -5 10 -1Q7 7 0 11')],
  ['rib', 'M0 -11L0 9'],
];

export const STAND_COLLAR: Layer[] = [
  ['inside', whole('M0 -5L9 -6L9 3L0 9')],
  ['trim', both('M0 3Q6 1 9 -6L11.5 2Q8 9 0 10Z')],
];

export const sash = (y: number, halfWidth: number, tied = true): Layer[] => [
  ['trim', box(0, y - 2, halfWidth * 2, 4.5)],
  ...when(
    tied,
    ['trim', `M6 ${y}L1 ${y + 19}L5 ${y + 20}ZM6 ${y}L10 ${y + 23}L14 ${y + 21}Z`],
    ['trim', oval(6, y, 2.6)],
  ),
];

/** A skirt from `top` to `hem`, with the folds that its fullness gives. */
export function skirtOf(top: number, hem: number, waist: number, flare: number): Layer[] {
  const hip = Math.min(flare + 3, waist + 9);
  const drop = (hem - top) * 0.3;
  const fold = (share: number) =>
    `M${waist * share} ${top + 4}Q${flare * share * 0.8} ${top + drop * 1.5} ${flare * share + 2} ${hem + 2}L${flare * share - 3} ${hem + 2}Z`;
  return [
    [
      'cloth',
      whole(
        `M0 ${top}L${waist} ${top}Q${hip} ${top + drop} ${flare} ${hem}Q${flare * 0.6} ${hem + 4} 0 ${hem + 4}`,
      ),
    ],
    ['fold', flare > waist + 10 ? [-0.66, -0.22, 0.25, 0.68].map(fold).join('') : fold(0.7)],
  ];
}
