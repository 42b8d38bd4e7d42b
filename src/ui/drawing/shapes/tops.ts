import { when, type Has, type Layer, type Shape } from '../layer.ts';
import { both, box, oval, spread, whole } from '../path.ts';
import { buttons, COLLAR, HOOD, neckband, neckOf, ribbedHem, sleeveOf, torso, zipper } from './parts.ts';

const hemOf = (has: Has) => (has('crop top', 'cropped') ? 46 : 68);
const hemStitch = (hem: number): Layer => ['stitch', `M-22 ${hem - 2.5}Q0 ${hem + 1.5} 22 ${hem - 2.5}`];

const CHEST_POCKET = 'M8 23L17 23L17 32L12.5 34L8 32Z';
const PLACKET: Layer[] = [
  ['trim', box(0, 8, 4.6, 19, 0.5)],
  ['white', buttons(3, 13, 23)],
];

export const tee: Shape = (has) => {
  const neck = neckOf(has, 'crew');
  return [
    ...torso(neck, sleeveOf(has, 'short'), hemOf(has)),
    hemStitch(hemOf(has)),
    ...when(has('chest pocket'), ['seam', CHEST_POCKET]),
    ...neckband(has, neck),
    ...when(has('henley', 'henley neck'), ...PLACKET),
  ];
};

export const tank: Shape = (has) => [
  ...torso(neckOf(has, 'scoop'), 'none', hemOf(has)),
  hemStitch(hemOf(has)),
  ...when(has('ribbed'), ['rib', spread(13, -18, 18, (x) => `M${x} 27L${x} ${hemOf(has) - 2}`)]),
  ...neckband(has, neckOf(has, 'scoop'), 1.3),
  ['trim', both('M16 2Q15 22 21.5 27'), 1.3],
];

export const camisole: Shape = () => [
  ['trim', both('M12 18L11 0L9 22'), 0.9],
  ['inside', box(0, 21, 30, 10)],
  ['cloth', whole('M0 27Q8 23 12 16Q15 24 20 27Q18 46 23 66Q10 70 0 70')],
  ['fold', 'M20 27Q18 46 23 66L16 68Q16 44 20 27ZM-10 34Q-10 52 -8 69L-13 68Z'],
  ['stitch', both('M0 30Q8 26 12 20Q15 27 19.5 30')],
];

export const shirt: Shape = (has) => [
  ...torso('crew', sleeveOf(has, 'long'), 71),
  ['seam', both('M1.9 10L1.9 73') + CHEST_POCKET],
  ['rib', both('M11 6L22.4 9')],
  ...(has('stand collar', 'mandarin collar') ? neckband(has, 'crew', 3) : COLLAR),
  ['white', buttons(6, 15, 65)],
];

export const polo: Shape = (has) => [
  ...torso('crew', sleeveOf(has, 'short')),
  hemStitch(68),
  ...PLACKET,
  ...COLLAR,
  ['pale', oval(13, 23, 1.5)],
];

export const blouse: Shape = (has) => {
  const neck = neckOf(has, 'v');
  return [
    ...torso(neck, sleeveOf(has, 'puff'), 63, 26),
    ['fold', both('M8 28Q9 48 13 64L9 64.6Z')],
    ['rib', both('M13 4L12 15M17 5L16 13')],
    ...neckband(has, neck, 1.2),
    ['trim', both('M0 18C5 12 11 19 0 18Q4 25 3 33'), 0.9],
  ];
};

const cable = (x: number) =>
  spread(
    8,
    19,
    57,
    (y) =>
      `M${x - 2} ${y}C${x - 2} ${y + 3} ${x + 2} ${y + 2} ${x + 2} ${y + 5.4}M${x + 2} ${y}L${x + 0.8} ${y + 2}`,
  );

export const sweater: Shape = (has) => {
  const neck = neckOf(has, 'crew');
  return [
    ...torso(neck, sleeveOf(has, 'long'), 63),
    has('cable knit', 'chunky knit')
      ? ['seam', cable(-11) + cable(0) + cable(11) + both('M5.5 19L5.5 63M16.5 12L16.5 62')]
      : ['rib', spread(15, -18, 18, (x) => `M${x} ${Math.abs(x) < 9 ? 20 : 10}L${x} 62`)],
    ...ribbedHem(63),
    ...neckband(has, neck, 3),
  ];
};

export const sweatshirt: Shape = (has) => [
  ...torso('crew', 'long', 62),
  ['stitch', both('M8 5Q14 18 22 25M0 14L3.5 9')],
  ...ribbedHem(62),
  ...neckband(has, 'crew', 2.8),
];

export const cardigan: Shape = () => [
  ...torso('v', 'long', 65),
  ...ribbedHem(65),
  ['trim', both(box(13, 47, 11, 12, 1.5))],
  ['rib', both('M7.5 50L18.5 50')],
  ['inside', 'M-9 1L9 1L0 26Z'],
  ['trim', 'M-9 0Q0 3 9 0M-9 0L0 27M9 0L0 27L0 70.5', 3.4],
  ['wood', buttons(5, 30, 66, 0, 1.2)],
];

export const hoodie: Shape = (has) => [
  ...torso('crew', 'long', 63),
  ['cloth', whole('M0 42L11 42Q12 51 17 54L16 61L0 62')],
  ['stitch', both('M9.4 42.5Q10.5 52 16.5 56')],
  ...ribbedHem(63),
  ...when(has('zipper', 'full zip'), ...zipper(12, 70)),
  ...HOOD,
  ['white', 'M-4 10Q-6 19 -5 28M4 10Q6 18 5 25', 0.8],
];

export const kurta: Shape = (has) => [
  ...torso('crew', sleeveOf(has, 'long'), 104, 27),
  ['seam', both('M21 72L23.5 104')],
  ['gold', 'M-26 100Q0 104 26 100', 1.6],
  ['trim', whole('M0 6L5 6L5 34L0 39')],
  ['gold', buttons(4, 13, 31, 0, 1) + both(buttons(7, 11, 35, 7.5, 0.6))],
  ['trim', both('M0 8Q8 7 8.5 -1'), 3],
];

export const bodysuit: Shape = (has) => [
  ...torso('crew', sleeveOf(has, 'short'), 48).slice(0, -2),
  ['cloth', whole('M0 8Q8 8 9 0L23 5.4Q21 16 22 27L23 50Q10 53 8 67L0 68')],
  ['fold', 'M22 27L23 50L17 52Q20 40 22 27Z'],
  ['pale', `M-9 0Q0 4 9 0${both('M0 8Q9 8 14 2M23 50Q10 53 8 67')}`, 1.8],
  ['steel', spread(3, -4.4, 4.4, (x) => oval(x, 64.5, 1))],
];
