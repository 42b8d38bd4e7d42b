import { place, type Shape } from '../layer.ts';
import { both, box, oval, spread, whole } from '../path.ts';

export const tote: Shape = () => [
  ['inside', 'M-11 2C-12 -32 16 -32 15 2', 2.2],
  ['cloth', whole('M0 0L33 0L29 50Q28.6 54 24 54L0 54')],
  ['fold', 'M33 0L29 50Q28.6 54 24 54L21 54Q27 30 27 0Z'],
  ['stitch', `M-32 3.5L32 3.5M-29 46L29 46`],
  ['trim', 'M-14 12L-14 0C-14 -35 14 -35 14 0L14 12', 2.8],
  ['gold', both(oval(14, 10, 1))],
];

export const handbag: Shape = () => [
  ['trim', 'M-15 2C-16 -28 16 -28 15 2', 3],
  ['gold', both(box(22, 43, 5, 3) + oval(15, -1, 2.6))],
  ['cloth', whole('M0 0L25 0Q28 0 29 4L34 38Q34 44 28 44L0 44')],
  ['fold', whole('M0 10L30 12L30.6 19Q26 28 0 29')],
  ['cloth', whole('M0 0L25 0Q28 0 29 4L30 15Q28 24 0 26')],
  ['stitch', both('M26.4 3L27.6 15Q25 22 0 23.6')],
  ['gold', box(0, 20, 9, 9, 2)],
  ['dark', box(0, 23.6, 4, 1.6, 0.6)],
];

export const shoulderBag: Shape = () => [
  ['trim', 'M-28 2C-26 -48 26 -48 28 2', 3],
  ['cloth', whole('M0 10Q18 10 29 -1C40 22 30 38 0 38')],
  ['fold', 'M29 -1C40 22 30 38 0 38C24 34 33 20 29 -1Z'],
  ['stitch', both('M0 13Q18 13 30 3')],
  ['gold', both(oval(28.4, -1, 2.2)) + box(-20, 8, 1.8, 7)],
];

export const crossbody: Shape = () => [
  ['trim', 'M-24 4C-30 -60 30 -60 24 4', 1.8],
  ['gold', both(oval(24.3, 1, 2.2)) + box(-21.8, -24, 4, 5)],
  ['cloth', whole('M0 2L22 2Q26 2 26 7L26 22Q25 40 0 40')],
  ['fold', whole('M0 10L26 10Q25 32 0 32')],
  ['cloth', whole('M0 2L22 2Q26 2 26 7Q26 29 0 29')],
  ['stitch', both('M23.5 5Q24 26.5 0 26.5')],
  ['trim', box(0, 19, 6, 16, 2.5)],
  ['gold', oval(0, 28, 2.2)],
];

export const messenger: Shape = () => [
  ['trim', 'M-33 6C-34 -48 34 -48 33 6', 3.6],
  ['cloth', box(0, 0, 70, 48, 5)],
  ['fold', box(0, 4, 70, 33, 6)],
  ['cloth', box(0, 0, 71, 34, 6)],
  ['stitch', box(0, 2.5, 66, 29, 4)],
  ['wood', both(box(19, 18, 5, 26, 2))],
  ['gold', both(box(19, 30, 7, 5))],
];

export const clutch: Shape = () => [
  ['gold', 'M-32 4C-46 44 -4 62 30 36', 0.8],
  ['cloth', box(0, 0, 70, 40, 3)],
  ['fold', whole('M0 2L35 5L0 29')],
  ['cloth', whole('M0 0L32 0Q35 0 35 4L0 25')],
  ['stitch', both('M32 3L0 22')],
  ['gold', oval(0, 23, 3)],
];

export const pouch: Shape = () => [
  ['cloth', whole('M0 0L24 0Q29 0 30 6L33 30Q33 36 27 36L0 36')],
  ['fold', whole('M0 29L32.6 27L33 30Q33 36 27 36L0 36')],
  ['gold', 'M-27 5L27 5', 0.9],
  ['trim', box(-23, 5, 3.4, 12, 1.5)],
];

export const wallet: Shape = () =>
  place(
    [
      ['white', box(-4, -9, 40, 24, 2)],
      ['gold', box(3, -5, 40, 24, 2)],
      ['inside', box(1, 1.5, 62, 44, 4)],
      ['cloth', box(0, 0, 62, 43, 4)],
      ['stitch', box(0, 2.5, 57, 38, 2.5)],
      ['trim', box(23, 15, 20, 13, 5)],
      ['gold', oval(19.5, 21.5, 2.4)],
    ],
    0,
    0,
    1,
    -7,
  );

export const backpack: Shape = () => [
  ['inside', `${both('M18 8Q37 30 27 62')}M-7 2C-8 -11 8 -11 7 2`, 3],
  ['trim', both(box(26, 42, 9, 24, 3))],
  ['cloth', whole('M0 0C20 0 26 12 26 28L27 63Q27 70 20 70L0 70')],
  ['fold', 'M14 3Q26 10 26 28L27 63Q27 70 20 70Q24 24 14 3Z'],
  ['seam', both('M0 5C17 5 21.5 14 21.5 32')],
  ['cloth', box(0, 38, 38, 26, 4)],
  ['inside', 'M-16 45L16 45', 0.6],
  ['wood', `M0 17L5 22L0 27L-5 22Z${box(11, 45, 2, 7)}${box(-21.5, 29, 2, 7)}`],
];

export const duffel: Shape = () => [
  ['inside', 'M-38 12C-44 62 44 62 38 12', 2.4],
  ['cloth', box(0, 0, 82, 40, 13)],
  ['fold', whole('M0 32Q30 32 41 25Q41 40 28 40L0 40')],
  ['seam', `${both('M31 0.6Q36 20 31 39.4')}M-30 5L30 5${box(0, 15, 24, 16, 2)}`],
  ['wood', 'M-17 39L-17 2C-17 -26 17 -26 17 2L17 39', 3],
  ['gold', both(box(17, 7, 5, 3.6)) + box(25, 5, 1.8, 6)],
];

export const beltBag: Shape = () => [
  ['inside', 'M-28 8C-60 -22 60 -22 28 8', 4],
  ['dark', box(0, -18, 11, 7, 2)],
  ['cloth', whole('M0 0Q20 0 31 4Q33 30 0 31')],
  ['seam', 'M-28 8Q0 3 28 8M-19 17Q0 14 19 17'],
  ['gold', box(17, 6, 1.8, 6) + box(-11, 16, 1.8, 6)],
];

export const suitcase: Shape = () => [
  ['steel', both('M10 0L10 -22'), 1.8],
  ['dark', box(0, -25, 26, 5, 2) + both(oval(17, 71, 4))],
  ['cloth', box(0, 0, 50, 68, 7)],
  ['fold', spread(5, -16, 16, (x) => `M${x} 8L${x} 60`), 2],
];

export const parcel: Shape = () => [
  ['cloth', 'M-32 0L0 12L32 0L32 38L0 52L-32 38Z'],
  ['fold', 'M0 12L32 0L32 38L0 52Z'],
  ['pale', 'M-32 0L0 -12L32 0L0 12Z'],
  ['white', 'M-16 45L-16 6L16 -6M16 45L16 6L-16 -6', 2],
  ['white', both('M0 0C8 -18 22 -6 0 0'), 1.8],
];
