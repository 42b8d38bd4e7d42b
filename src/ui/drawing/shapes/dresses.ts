import { place, when, type Has, type Layer, type Shape } from '../layer.ts';
import { both, box, spread, whole } from '../path.ts';
import {
  BACK_NECK,
  buttons,
  COLLAR,
  neckband,
  neckOf,
  NECKS,
  sash,
  skirtOf,
  sleeveOf,
  sleeves,
  type Sleeve,
} from './parts.ts';

const WAIST = 42;

function bodice(has: Has, usual: Sleeve): Layer[] {
  const shading: Layer[] = [
    ['fold', `M19 25Q18 34 14.5 ${WAIST}L11 ${WAIST}Q16 33 19 25Z`],
    ['rib', both(`M7 ${WAIST}Q8 34 10 28`)],
  ];
  if (has('slip dress', 'sundress', 'spaghetti straps', 'strapless', 'nightgown')) {
    return [
      ...when(!has('strapless'), ['trim', both('M11 16L11 -2'), 1.1]),
      ['cloth', whole(`M0 22Q6 15 11 14Q17 17 19 25Q18 34 14.5 ${WAIST}L0 ${WAIST}`)],
      ...shading,
    ];
  }
  const [neck, sleeve] = [neckOf(has, 'scoop'), sleeveOf(has, usual)];
  const collared = has('shirt dress', 'collar', 'shirt collar');
  const armhole = sleeve === 'none' ? 'L16 2Q14 19 19 25' : 'L21.5 4.8Q19 15 19.5 25';
  return [
    BACK_NECK,
    ...place(sleeves(sleeve), 0, 0.5, 0.9),
    ['cloth', whole(`${NECKS[collared ? 'crew' : neck]}${armhole}Q18 34 14.5 ${WAIST}L0 ${WAIST}`)],
    ...shading,
    ...when(has('wrap'), ['seam', `M0 17Q-5 30 -13 ${WAIST}`]),
    ...(collared ? COLLAR : neckband(has, neck, 0.9)),
  ];
}

function lengthOf(has: Has): number {
  if (has('maxi', 'ankle length', 'long', 'gown', 'wedding dress', 'abaya')) return 104;
  if (has('midi', 'below the knee')) return 80;
  return has('mini', 'short', 'above the knee', 'tutu', 'skort', 'girls') ? 48 : 64;
}

function hangingSkirt(has: Has, top: number, waist: number, length: number): Layer[] {
  const hem = top + length;
  const narrow = has('pencil', 'bodycon', 'sweater dress', 'slip dress');
  const flare = narrow ? waist + 5 : waist + 14 + length * 0.14;
  const tier = (share: number) => {
    const [x, y] = [waist + (flare - waist) * share + 0.5, top + length * share];
    return `M${-x} ${y}Q0 ${y + 6} ${x} ${y}`;
  };
  return [
    ...skirtOf(top, hem, waist, flare),
    ...when(has('pleated', 'chiffon'), [
      'rib',
      spread(11, -0.9, 0.9, (share) => `M${waist * share} ${top}L${flare * share} ${hem + 1.5}`),
    ]),
    ...when(has('tiered', 'sundress') && !narrow, ['seam', tier(0.4) + tier(0.72)]),
    ...when(has('wrap'), ['seam', `M8 ${top}Q6 ${hem - 16} -14 ${hem + 3.5}`]),
    ...when(has('satin', 'silk', 'velvet'), [
      'shine',
      `M-7 ${top + 5}Q-13 ${top + 30} ${-flare * 0.4} ${hem}Q-7 ${top + 30} -7 ${top + 5}Z`,
    ]),
  ];
}

export const dress: Shape = (has) => [
  ...bodice(has, has('gown', 'wedding dress') ? 'none' : 'short'),
  ...hangingSkirt(has, WAIST, 14.5, lengthOf(has)),
  ...when(has('shirt dress', 'collar', 'shirt collar'), [
    'white',
    buttons(8, 16, WAIST + lengthOf(has) - 6, 0, 1.1),
  ]),
  ...when(
    !has('slip dress', 'bodycon', 'sweater dress', 'nightgown'),
    ...sash(WAIST, 15, has('wrap', 'belted', 'shirt dress', 'girls')),
  ),
];

export const skirt: Shape = (has) => [
  ['inside', whole('M0 -5L15 -5L15 0L0 0')],
  ...hangingSkirt(has, 0, 16, lengthOf(has) * 0.78),
  ['trim', whole('M0 -3Q9 -3 15.4 -5L16.2 1Q9 3 0 3')],
  ...when(has('denim', 'corduroy'), ['stitch', both('M9 3Q11 11 19 11')], ['gold', buttons(5, 0, 34)]),
];

export const jumpsuit: Shape = (has) => {
  const hem = has('romper') ? 82 : 138;
  return [
    ...bodice(has, 'none'),
    ['cloth', whole(`M0 ${WAIST}L14.5 ${WAIST}Q23 56 26 ${hem}L4 ${hem + 1}L0 70`)],
    ['fold', both(`M9 46L17 ${hem}L12 ${hem}Z`)],
    ['seam', both('M12 45Q13 54 19 58')],
    ...sash(WAIST, 15),
  ];
};

const CHOLI: Layer[] = [
  BACK_NECK,
  ...place(sleeves('short'), 0, 1, 0.82),
  ['trim', whole(`${NECKS.scoop}L19 4.6L17 32L0 33`)],
  ['gold', both(NECKS.scoop), 1],
];

export const saree: Shape = () => [
  ['inside', 'M12 1L24 4Q36 50 38 104L20 100Z'],
  ['gold', 'M23 96L37 99', 4],
  ...CHOLI,
  ...skirtOf(40, 130, 15, 26),
  ['rib', spread(5, -6, 6, (x) => `M${x / 3} 70L${x * 1.6} 130`)],
  ['gold', 'M-24.5 128Q0 134 24.5 128', 4],
  ['cloth', 'M9 -1L21 4Q24 56 -20 84Q-21 56 -15 40Q0 24 9 -1Z'],
  ['rib', 'M13 2Q8 38 -18 58M17 4Q16 46 -19 71'],
  ['gold', 'M9.5 0Q0 24 -15 40M20.5 5Q23 55 -19 83', 2.2],
];

export const lehenga: Shape = () => [
  ...CHOLI,
  ...skirtOf(40, 122, 14, 50),
  ['gold', 'M-47 119Q0 129 47 119', 4.5],
  ['gold', 'M-43 110Q0 119 43 110', 1.2],
  ['gold', box(0, 38, 29, 4)],
  ['pale', 'M11 0L19 3Q33 44 37 92L24 95Q22 40 11 0Z'],
  ['gold', 'M24.5 93L36.5 90', 2.4],
];
