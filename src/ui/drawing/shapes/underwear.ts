import { place, type Layer, type Shape } from '../layer.ts';
import { both, spread, whole, oval } from '../path.ts';

export const bra: Shape = () => [
  ['trim', both('M19 14L17 -12Q23 0 26 27'), 1.2],
  ['trim', whole('M0 28L29 23L29 31Q14 36 0 33')],
  ['cloth', both('M1 29Q8 17 19 11Q28 21 25 29C21 38 5 37 1 29Z')],
  ['fold', both('M1 29C5 37 21 38 25 29Q14 36 1 29Z')],
  ['stitch', both('M3 30Q10 19 20 13.5')],
  ['gold', oval(0, 30, 1.1) + both(oval(18.3, 5, 1))],
];

export const sportsBra: Shape = () => [
  ['inside', whole('M0 5Q6 5 9 0L13 1Q6 12 19 26L0 28')],
  ['cloth', whole('M0 17Q9 17 9 0L15 1Q15 16 22 22L20.5 38L0 39')],
  ['fold', both('M2 33Q12 37 21 29Q14 41 2 33Z')],
  ['stitch', both('M12 3Q14 22 10 38')],
  ['trim', whole('M0 38L20.6 37L20.4 43L0 44')],
];

export const briefs: Shape = () => [
  ['inside', whole('M0 0L22 0L22 8Q18 24 6 29L0 29')],
  ['cloth', whole('M0 3Q12 3 22 0L23 7Q8 12 5 30L0 31')],
  ['trim', both('M0 3Q12 3 22 0'), 2],
  ['stitch', both('M22 5.6Q7 11 3.6 29')],
];

export const bikini: Shape = (has) => [
  ['trim', both('M12 6Q9 -8 0 -14M0 27L25 25Q29 30 27 37'), 0.9],
  ['cloth', both('M2 26Q5 14 12 4Q21 15 22 25Q12 30 2 26Z')],
  ['rib', both('M8 27L9 22M13 27.6L13 22M17 27L16.6 22')],
  ...place(briefs(has), 0, 42),
  ['trim', both('M22.5 44C30 38 31 47 22.5 44Q27 49 26 55'), 0.8],
];

export const swimsuit: Shape = () => [
  ['inside', whole('M0 22Q9 20 10 4L14 22L19 58Q15 72 4 77L0 77')],
  ['cloth', whole('M0 22Q9 21 9.5 0L13 0Q13 16 18.5 23C18 34 12 40 19 56Q7 62 4 78L0 78.5')],
  ['fold', 'M18.5 23C18 34 12 40 19 56L15 58C9 42 15 34 18.5 23Z'],
  ['shine', 'M-12 26Q-8 42 -12 53Q-13 40 -12 26Z'],
  ['rib', both('M0 30Q9 35 17 30')],
];

const sock = (top: number): Layer[] => [
  ['cloth', `M0 ${top}L18 ${top}L18 38Q19 43 25 47L38 56C45 62 39 71 31 67L5 54Q-2 50 0 40Z`],
  ['pale', 'M0 40Q11 43 9 56L5 54Q-2 50 0 40ZM35 54L38 56C45 62 39 71 31 67L28 65.5Q29 57 35 54Z'],
  ['trim', `M-0.4 ${top}L18.4 ${top}L18.4 ${top + 8}L-0.4 ${top + 8}Z`],
  ['rib', spread(7, 2, 16, (x) => `M${x} ${top + 1}L${x} ${top + 7}`)],
];

export const socks: Shape = (has) => {
  const one = sock(has('ankle socks', 'no-show socks') ? 26 : 0);
  return [...place(one, 15, -7, 1, -5), ...one];
};
