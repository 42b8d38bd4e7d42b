import { place, type Layer, type Shape } from '../layer.ts';
import { around, both, box, oval, spread, whole } from '../path.ts';

export const scarf: Shape = () => [
  [
    'trim',
    spread(7, -19, -3, (x) => `M${x} 68L${x - 0.5} 77`) + spread(7, 5, 22, (x) => `M${x} 56L${x + 1} 65`),
    0.8,
  ],
  ['inside', oval(0, 1, 21, 9)],
  ['cloth', 'M2 14L19 10L23 58L4 59Z'],
  ['fold', 'M2 14L19 10L20 26L3 30Z'],
  ['cloth', 'M-17 10L1 14L-2 70L-20 70Z'],
  ['fold', 'M-17 10L1 14L0.4 28L-17.6 22ZM-10 30L-9 70L-12 70Z'],
  ['cloth', whole('M0 5Q16 4 19 -5C32 8 20 23 0 23')],
  ['rib', 'M-22 4Q-6 20 20 7M-14 16Q4 22 20 13'],
];

export const gloves: Shape = () => {
  const glove: Layer[] = [
    [
      'cloth',
      'M-11 30L-13 8L-22 -5C-24 -10 -19 -12 -16 -8L-11 -2L-12 -28C-12 -33 -6 -33 -6 -28L-5.4 -13L-5.4 -33C-5.4 -38 0.6 -38 0.6 -33L1 -13L2 -30C2 -35 8 -35 8 -30L7.4 -11L9 -22C10 -27 15 -26 14.6 -21L13 10L11 30Z',
    ],
    ['stitch', 'M-5 -4L-4 12M1 -5L1 12M7 -4L6 12'],
    ['trim', box(0, 22, 25, 12, 2)],
    ['rib', spread(8, -9.5, 9.5, (x) => `M${x} 23.5L${x} 32.5`)],
  ];
  return [...place(glove, 13, -4, 1, 12), ...place(glove, -11, 4, 1, -9)];
};

export const belt: Shape = () => [
  ['inside', whole('M0 -16Q36 -16 38 -3L38 7Q34 -5 0 -5')],
  ['cloth', whole('M0 9Q34 9 38 -3L38 8Q35 21 0 21')],
  ['stitch', both('M0 11Q30 11 37 2M0 19Q31 19 37 9')],
  ['trim', 'M-2 9Q14 9 22 7.4L28 12L22 19.4Q12 21 -2 21Z'],
  ['dark', oval(13, 14.6, 0.8) + oval(19, 14, 0.8)],
  ['gold', `${box(-5, 7, 14, 16, 3)}M-12 15L0 15`, 1.8],
];

const BOW: Layer[] = [
  ['cloth', both('M3 -4Q18 -17 30 -16Q34 0 30 16Q18 17 3 4Z')],
  ['fold', both('M4 -2L20 -6L8 0L20 6L4 2Z')],
  ['trim', box(0, -6.5, 10, 13, 3)],
];

export const bowTie: Shape = () => BOW;

export const hairBow: Shape = () => [['trim', both('M1 2Q8 22 10 42L16 35L24 38Q16 16 4 0Z')], ...BOW];

export const tie: Shape = () => [
  ['inside', 'M-4 0C-24 -22 24 -22 4 0M1 10L11 62', 3.4],
  ['cloth', whole('M0 8L3 8Q9 36 10 72L0 83')],
  ['fold', 'M-3 8L3 8L4 13L0 22L-1 12L-4 13Z'],
  ['cloth', whole('M0 -1L6.5 -2L3.4 9L0 10')],
];

export const glasses: Shape = (has) => {
  const lens = has('aviator')
    ? 'M5 -6Q18 -13 33 -8C39 4 33 17 23 16Q8 13 5 -6Z'
    : has('round')
      ? oval(19, 2, 14)
      : has('cat eye')
        ? 'M5 -4Q16 -12 37 -12Q35 14 19 13Q6 12 5 -4Z'
        : 'M5 -7Q20 -12 35 -8Q36 13 22 13Q6 14 5 -7Z';
  const thickness = has('aviator', 'stainless steel', 'metal') ? 1.2 : 3.2;
  return place(
    [
      ['inside', both('M35 -7L24 -25Q21 -29 16 -24'), thickness * 0.7],
      [has('sunglasses') ? 'lens' : 'white', both(lens)],
      ['shine', 'M13 7L22 -6M19 8L25 0M-26 7L-17 -6M-20 8L-14 0', 1.6],
      ['cloth', `${both(lens)}M-5 -3Q0 -7 5 -3`, thickness],
      ['gold', both(oval(34, -7.6, 1.1, 0.7))],
    ],
    0,
    0,
    1,
    -8,
  );
};

export const umbrella: Shape = () => [
  ['wood', 'M0 -36L0 40C0 50 -12 50 -12 41', 2],
  ['cloth', whole('M0 -31Q36 -30 41 4Q33 -2 25 4Q17 -3 9 4Q4 0 0 0')],
  ['seam', both('M0 -31Q9 -20 9 4M0 -31Q23 -22 25 4')],
];

export const bandana: Shape = () => [
  ['trim', both('M20 -4Q10 -22 0 -16Q8 -30 17 -30Q14 -18 0 -16'), 3],
  ['cloth', whole('M0 4Q18 4 24 -8L34 6Q20 28 0 46')],
  ['stitch', both('M30.5 6Q18 26 0 42')],
  ['fold', whole('M0 12Q16 11 26 0Q18 17 0 16')],
];

export const mask: Shape = () => [
  ['white', both('M26 -11C46 -22 46 20 26 11'), 1],
  ['cloth', whole('M0 -19Q10 -14 27 -13L27 13Q14 20 0 20')],
  ['seam', both('M0 -5L27 -5M0 3L27 1M0 11L27 7')],
];

export const keychain: Shape = () => [
  ['steel', oval(0, -22, 13), 2.4],
  ['cloth', whole('M0 -12L4 -12L5 0C22 16 16 38 0 38')],
  ['stitch', both('M3 3C18 17 13 35 0 35')],
  ['gold', oval(0, -3, 2.2)],
];

export const scrunchie: Shape = () => [
  ['cloth', around(12, [20, 18], (x, y) => oval(x, y, 8.5))],
  ['rib', around(24, [20, 18], (x, y) => `M${x * 0.72} ${y * 0.72}L${x * 1.2} ${y * 1.2}`)],
];

export const apron: Shape = () => [
  ['trim', `M-11 1C-14 -28 14 -28 11 1${both('M25 27Q36 34 32 54')}`, 1.6],
  ['cloth', whole('M0 0L13 0Q14 22 26 26L28 72L0 74')],
  ['stitch', `${box(0, 38, 30, 18, 3)}M0 38L0 56`],
];
