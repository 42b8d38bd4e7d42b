import { place, when, type Layer, type Shape } from '../layer.ts';
import { both, box, oval, spread, whole } from '../path.ts';
import { pants } from './bottoms.ts';
import { buttons, COLLAR, HOOD, ribbedHem, sash, STAND_COLLAR, torso, zipper } from './parts.ts';

const SLANT_POCKETS: Layer = ['inside', both('M13 44L16.5 56'), 0.8];

const flapPockets = (y: number, depth: number): Layer[] => [
  ['seam', both(box(12.5, y, 11, depth, 1.5))],
  ['trim', both(`M6.6 ${y}L18.4 ${y}L18.4 ${y + 3}L12.5 ${y + 5}L6.6 ${y + 3}Z`)],
  ['gold', both(oval(12.5, y + 2.7, 0.8))],
];

const lapels = (opening: Layer[0]): Layer[] => [
  [opening, whole('M0 2L8 0L0 36')],
  ['fold', both('M0 39L17 15L9 2Z')],
  ['trim', both('M0 36Q5 18 8 -1.5L11 0L15 9L11.5 11.5L16 14Z')],
  ['trim', 'M-8 -0.5Q0 1.5 8 -0.5', 2],
];

const quilting = (): Layer[] => {
  const body = (offset: number) =>
    spread(
      5,
      15 + offset,
      57 + offset,
      (y) => `M${y < 22 ? -16 : -20.5} ${y}Q0 ${y + 4} ${y < 22 ? 16 : 20.5} ${y}`,
    );
  return [
    ['fold', body(-1.2), 2.4],
    ['seam', body(0)],
  ];
};

const biker: Layer[] = [
  ...torso('v', 'long', 60),
  ['trim', box(0, 56, 45, 6)],
  ['shine', 'M-18 22Q-15 36 -17 52M-29 16L-33 38', 2],
  ['steel', 'M5 26L7 61M-17 36L-9 32M13 42L16 52', 0.7],
  ['trim', both('M8 -2L13 1L18 10L9 10Z') + 'M-7 8L-18 15L5 31ZM7 8L18 15L5 31L0 19Z'],
  ['steel', both(oval(14, 15, 0.8) + oval(15, 8, 0.8)) + box(-10, 56.5, 4, 5)],
];

export const jacket: Shape = (has) => {
  if (has('biker jacket', 'leather', 'faux leather')) return biker;
  if (has('bomber jacket', 'varsity jacket', 'track jacket', 'fleece')) {
    return [...torso('crew', 'long', 61), ...ribbedHem(61), SLANT_POCKETS, ...STAND_COLLAR, ...zipper(4, 68)];
  }
  if (has('hood')) return raincoat(has);
  return [
    ...torso('crew', 'long', 62),
    ['trim', box(0, 59, 45, 6)],
    ['stitch', both('M2 16L21.5 16M10 31L8 59M15 31L14 59')],
    ['seam', both('M2 10L2 65')],
    ...flapPockets(19, 12),
    ...COLLAR,
    ['gold', buttons(5, 16, 62)],
  ];
};

export const raincoat: Shape = (has) => {
  const hem = has('parka') ? 82 : 71;
  return [
    ...torso('crew', 'long', hem, 24),
    ['seam', both('M0 24L21.5 21')],
    ...(has('parka') ? flapPockets(54, 17) : [SLANT_POCKETS]),
    ['stitch', `M-23 ${hem - 3}Q0 ${hem + 1} 23 ${hem - 3}`],
    ...HOOD,
    ...zipper(11, hem + 1.5),
    ['dark', both('M6 9L7 20'), 0.4],
  ];
};

export const puffer: Shape = (has) => [
  ['cloth', both('M20 4Q32 4 34 18Q38 23 36.5 29Q40 35 38 41Q41 47 39 52Q41 59 38 63L28 64L19 26Z')],
  ['trim', both('M29.6 63.6L37.4 62.7L37.2 67L30.6 68Z')],
  [
    'cloth',
    whole(
      'M0 6L9 0L22 4Q25 10 22 15Q25 20 22 25.5Q25 31 22 36Q25 41 22 46.5Q25 52 22 57Q25 63 22 68Q10 70 0 70',
    ),
  ],
  ...quilting(),
  [
    'seam',
    both('M24 20Q29 21 34 18M24 31Q31 32 36.5 29M24.5 43Q32 44 38 41M26 54Q33 55 39 52M16 15.6L22 15'),
  ],
  ...(has('hood') ? HOOD : STAND_COLLAR),
  ...zipper(10, 69.5),
];

export const vest: Shape = (has) =>
  has('sweater vest', 'buttons', 'wool')
    ? [...torso('v', 'none', 60), ['seam', `M0 17L0 62${both('M8 45L17 44')}`], ['dark', buttons(5, 22, 54)]]
    : [...torso('crew', 'none'), ...quilting(), ...STAND_COLLAR, ...zipper(4, 69.5)];

export const blazer: Shape = () => [
  ...torso('v', 'long', 72),
  ['inside', 'M0 54Q1 68 7 73.8L-7 73.8Q-1 68 0 54Z'],
  ['seam', `M0 36L0 54${both('M12 30Q11 42 12 53')}`],
  ['trim', both('M9 53L20 52L20 56L9 57Z')],
  ['white', 'M12 25L14 21L16 23L18 21.5L19 24.4Z'],
  ...lapels('white'),
  ['dark', buttons(2, 40, 49, 1.2, 1.2)],
];

export const suit: Shape = (has) => [
  ...place(pants(has), 0, 44, 0.95),
  ...blazer(has),
  ['dark', whole('M0 3L2 3L1.2 7L2.8 22L0 34')],
];

export const coat: Shape = (has) => [
  ...torso('v', 'long', has('peacoat') ? 76 : 98, 26),
  ['seam', `M0 36L8 40L8 ${has('peacoat') ? 77.5 : 99.5}`],
  ['inside', both('M15 56L18 68'), 1],
  ...lapels('inside'),
  ['dark', both(buttons(3, 41, 63, 5, 1.3))],
  ...when(has('trench coat'), ['trim', both('M12 1.6L22 5'), 2], ...sash(47, 21.8)),
];

export const robe: Shape = () => [
  ...torso('v', 'long', 98, 26),
  ['seam', `M-5 46L-9 99${both(box(15, 60, 10, 12, 2))}`],
  ['pale', 'M-9 0Q0 3 9 0M-9 0Q-7 18 0 29M9 0Q7 22 -7 44', 5],
  ...sash(46, 21.8),
];

export const poncho: Shape = (has) => [
  ['trim', both(spread(10, 2, 42, (x) => `M${x} ${70 - x * 0.64}L${x} ${77 - x * 0.64}`)), 0.6],
  ['cloth', whole('M0 4L9 0Q24 3 30 14L44 43L0 72')],
  ['fold', both('M17 12L27 54L21 58Z')],
  ['stitch', both('M42 39L0 66')],
  ...(has('hood') ? HOOD : STAND_COLLAR),
];
