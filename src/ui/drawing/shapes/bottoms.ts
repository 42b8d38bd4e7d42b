import { place, when, type Has, type Layer, type Shape } from '../layer.ts';
import { both, box, oval, spread, whole } from '../path.ts';
import { shirt, sweatshirt, tee } from './tops.ts';

/** Two legs down to `hem`, each between `inner` and `outer` there. `knee` pulls the outer line in or out. */
function legs(hem: number, inner: number, outer: number, knee = outer): Layer[] {
  const bend = 27 + (hem - 27) * 0.3;
  const side = `C22 14 ${knee + 1} ${hem * 0.55} ${outer} ${hem}`;
  return [
    ['inside', whole('M0 -5L17 -5L17 0L0 0')],
    ['cloth', whole(`M0 0L17.5 0${side}L${inner} ${hem + 1}Q${inner - 1} ${bend} 0 27`)],
    [
      'fold',
      `M17.5 0${side}L${outer - 3} ${hem}C${knee - 3} ${hem * 0.55} 19 14 17.5 0ZM0 27Q${1 - inner} ${bend} ${-inner} ${hem + 1}L${-inner - 2.5} ${hem + 1}Q${-inner - 2} ${bend - 2} 0 27Z`,
    ],
  ];
}

function longLegs(has: Has): Layer[] {
  if (has('wide leg', 'palazzo pants', 'culottes')) return legs(96, 3, 27, 24);
  if (has('bootcut', 'flared')) return legs(96, 4, 24, 14);
  return has('skinny', 'slim fit', 'tapered', 'jeggings') ? legs(96, 7.5, 17, 19) : legs(96, 5.5, 21);
}

const WAISTBAND: Layer = ['trim', whole('M0 -3Q9 -3 17 -5L17.7 0.5Q9 2.5 0 2.5')];
const FLY: Layer[] = [
  WAISTBAND,
  ['seam', `M0 2.5L0 27${both('M10 -3.6L10.3 2')}`],
  ['stitch', 'M3.6 3L3.6 16Q3.6 20 0 21'],
  ['gold', oval(0, -0.2, 1.2)],
];
const DRAWSTRING: Layer[] = [
  WAISTBAND,
  ['rib', `${spread(13, -15, 15, (x) => `M${x} -2.6L${x} 1`)}M0 3L0 27`],
  ['white', both('M0 0C5 -3 7 3 0 0Q3 6 2.5 12'), 0.6],
];
const SIDE_POCKETS: Layer = ['seam', both('M12.5 1.6L19.2 14')];
const JEAN_POCKETS: Layer[] = [
  ['seam', both('M9 2Q10 10 19 10')],
  ['stitch', both('M7.6 2.4Q9 11.6 19.2 11.4')],
  ['gold', both(oval(17.6, 9, 0.5))],
];
const cargoPockets = (y: number): Layer[] => [['trim', both(box(17, y, 9, 12) + box(17, y, 9.6, 3.6))]];

export const jeans: Shape = (has) => [
  ...longLegs(has),
  ['fold', both('M8 56Q12 58 16 55.5Q12 59.5 8 56ZM9 88Q12 90 16 87Q12 91.5 9 88Z')],
  ['rib', both('M4 22L12 19M4 25L11 24.5')],
  ...JEAN_POCKETS,
  ...FLY,
];

export const pants: Shape = (has) => [
  ...longLegs(has),
  ['rib', both('M9 3L12.5 96')],
  SIDE_POCKETS,
  ...when(has('cargo', 'cargo pants'), ...cargoPockets(34)),
  ...(has('drawstring', 'elastic waist', 'sleepwear') ? DRAWSTRING : FLY),
];

export const joggers: Shape = () => [
  ...legs(90, 7, 18, 23),
  ['trim', both('M8 90.6L17.3 90L16.6 96L8.6 96.4Z')],
  ['rib', both('M9 84Q13 87 17 83')],
  SIDE_POCKETS,
  ...DRAWSTRING,
];

export const leggings: Shape = () => [
  ...legs(98, 7, 14, 16),
  ['shine', both('M11 12Q14 30 11 56Q9 30 11 12Z')],
  ['stitch', `M0 5L0 27${both('M18.5 14Q10 40 12 97')}`],
  ['trim', whole('M0 -4Q9 -4 16.4 -6L18.6 4Q9 6.5 0 6.5')],
];

export const shorts: Shape = (has) => [
  ...legs(41, 3, 25, 23),
  ['stitch', both('M3 39L24.4 38')],
  ...(has('denim', 'denim shorts') ? JEAN_POCKETS : [SIDE_POCKETS]),
  ...when(has('cargo'), ...cargoPockets(21)),
  ...(has('drawstring', 'elastic waist', 'swim trunks', 'linen') ? DRAWSTRING : FLY),
];

export const boxers: Shape = () => [
  ...legs(33, 3, 21),
  ['seam', both('M6 2Q7 20 0 26')],
  ['stitch', both('M3 31.6L21 30.6')],
  ['pale', WAISTBAND[1]],
];

export const overalls: Shape = (has) => [
  ...longLegs(has).slice(1),
  ['trim', both('M9 -22L12 -42L6 -24'), 3],
  ['cloth', whole('M0 -25L11.5 -25Q12 -6 17.5 0L0 0')],
  ['stitch', box(0, -18, 13, 11, 2)],
  ...JEAN_POCKETS,
  ['gold', both(oval(9, -22.5, 1.5) + oval(16, 3, 1))],
];

export const pajamas: Shape = (has) => [
  ...place(pants(has), 17, 28, 0.9, -4),
  ...place(shirt(has), -8, 0, 0.95, 3),
];

export const outfit: Shape = (has) =>
  has('tracksuit', 'loungewear')
    ? [...place(joggers(has), 17, 28, 0.9, -4), ...place(sweatshirt(has), -8, 0, 0.95, 3)]
    : [...place(shorts(has), 12, 58, 1, -5), ...place(tee(has), -5, 0, 0.9, 3)];
