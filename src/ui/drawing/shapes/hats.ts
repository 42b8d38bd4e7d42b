import { place, when, type Shape } from '../layer.ts';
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

export const beanie: Shape = (has) => [
  ...when(
    has('pom pom'),
    ['pale', around(11, [6.5, 6.5], (x, y) => oval(x, y - 48, 3))],
    ['pale', oval(0, -48, 7)],
  ),
  ['cloth', whole('M0 -42C22 -42 28 -20 27 2L0 2')],
  ['rib', spread(9, -22, 22, (x) => `M${x / 4} -40Q${x * 1.05} -30 ${x} 0`)],
  ['trim', whole('M0 -3Q16 -3 28 -1Q30 7 28 15Q16 13 0 13')],
  ['rib', spread(17, -25, 25, (x) => `M${x} -1L${x} 12.5`)],
  ['wood', box(15, 2, 7, 7)],
];

export const hat: Shape = (has) => {
  if (has('bucket hat')) {
    return [
      ['cloth', whole('M0 -2L23 -4L36 15Q22 24 0 24')],
      ['stitch', both('M0 12Q17 12 28 4M0 18Q20 18 32 10')],
      ['cloth', whole('M0 -30Q15 -30 19 -26L23 -3Q14 4 0 4')],
      ['seam', both('M0 -22Q14 -22 19 -26')],
      ['steel', oval(12, -9, 1) + oval(17, -11, 1)],
    ];
  }
  const pinched = has('fedora', 'cowboy hat');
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

export const beret: Shape = () => [
  ['trim', 'M2 -22L4 -28', 2],
  ['inside', oval(0, 10, 23, 6)],
  ['cloth', 'M-23 10C-52 4 -36 -24 2 -23C38 -24 46 4 23 9Q0 2 -23 10Z'],
  ['fold', 'M-35 2Q0 -8 35 -1Q32 7 23 9Q0 2 -23 10Q-32 8 -35 2Z'],
];
