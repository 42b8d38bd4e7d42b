import { place, when, type Layer, type Shape } from '../layer.ts';
import { around, both, box, oval, spread, whole } from '../path.ts';

export const cap: Shape = () => [
  ['trim', oval(-3, -33, 3, 2)],
  ['cloth', 'M-33 2C-36 -42 26 -46 27 -3Q0 8 -33 2Z'],
  ['fold', 'M-33 2Q-35 -24 -16 -31Q-28 -18 -25 3Z'],
  ['seam', 'M-3 -32Q-16 -20 -14 4M-3 -32Q14 -24 15 0'],
  ['inside', oval(0, -20, 0.8) + oval(-21, -17, 0.8)],
  ['trim', 'M-12 4Q8 -1 27 -5Q44 1 51 13Q38 10 27 15Q8 18 -12 4Z'],
  ['stitch', 'M-3 5Q12 14 26 12Q36 8 45 9'],
];

export const beanie: Shape = () => [
  ['pale', around(11, [6.5, 6.5], (x, y) => oval(x, y - 48, 3))],
  ['pale', oval(0, -48, 7)],
  ['cloth', whole('M0 -42C22 -42 28 -20 27 2L0 2')],
  ['rib', spread(9, -22, 22, (x) => `M${x / 4} -40Q${x * 1.05} -30 ${x} 0`)],
  ['trim', whole('M0 -3Q16 -3 28 -1Q30 7 28 15Q16 13 0 13')],
  ['rib', spread(17, -25, 25, (x) => `M${x} -1L${x} 12.5`)],
  ['wood', box(15, 2, 7, 7)],
];

export const hat: Shape = (has) => {
  if (has('bucket')) {
    return [
      ['cloth', whole('M0 -2L23 -4L36 15Q22 24 0 24')],
      ['stitch', both('M0 12Q17 12 28 4M0 18Q20 18 32 10')],
      ['cloth', whole('M0 -30Q15 -30 19 -26L23 -3Q14 4 0 4')],
      ['seam', both('M0 -22Q14 -22 19 -26')],
      ['steel', oval(12, -9, 1) + oval(17, -11, 1)],
    ];
  }
  const pinched = has('fedora', 'cowboy', 'panama');
  return place(
    [
      ['cloth', oval(0, 2, pinched ? 39 : 47, pinched ? 13 : 19)],
      ['stitch', oval(0, 2, pinched ? 36 : 42, pinched ? 11 : 16)],
      ['fold', oval(4, 3, 23, 8)],
      ['cloth', whole(`${pinched ? 'M0 -26Q6 -27 12 -31Q20 -24' : 'M0 -26Q21 -26'} 21 0Q14 7 0 7`)],
      ...when(pinched, ['fold', both('M9 -24Q14 -18 11 -10Q7 -17 9 -24Z')]),
      ['dark', whole('M0 0Q13 0 20.5 -7L21 0Q14 7 0 7')],
    ],
    0,
    0,
    1,
    -9,
  );
};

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
      : has('cat')
        ? 'M5 -4Q16 -12 37 -12Q35 14 19 13Q6 12 5 -4Z'
        : 'M5 -7Q20 -12 35 -8Q36 13 22 13Q6 14 5 -7Z';
  const thickness = has('aviator', 'steel', 'metal') ? 1.2 : 3.2;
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
