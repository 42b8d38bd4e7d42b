// Shoes point right and stand on y = 0, about 84 long.
import { place, when, type Layer, type Shape } from '../layer.ts';
import { box, spread } from '../path.ts';

/** The far shoe of a pair stands behind and above the near one. */
const pair = (shoe: Layer[], rise = 15): Layer[] => [...place(shoe, 11, -rise, 0.92), ...shoe];

/** Laces across a line that runs from one point to another. */
const laces = (count: number, x: number, y: number, toX: number, toY: number) =>
  spread(count, 0, 1, (t) => {
    const [u, v] = [x + (toX - x) * t, y + (toY - y) * t];
    return `M${u} ${v}L${u - 3.2} ${v + 3.6}`;
  });

const HEELED_SOLE: Layer = [
  'dark',
  'M0 -8L22 -7Q40 -3 60 -3.5Q76 -3.5 84 -6L84 -3Q76 0 60 0Q38 0 21 -4L20 0L1 0Z',
];
const LUG_SOLE: Layer = [
  'dark',
  `M-1 -9L79 -8Q81 -3 77 -1${spread(6, 74, 36, (x) => `L${x} 1L${x - 5} 1L${x - 5.5} -1`)}L24 -3L23 1L0 1Z`,
];

export const sneakers: Shape = (has) => {
  const high = has('high top', 'high-top sneakers', 'basketball shoes');
  const collar = high
    ? 'Q0 -28 4 -48Q15 -46 28 -51Q32 -34 46 -27'
    : 'Q0 -22 4 -32Q9 -32 13 -28Q23 -25 29 -36L33 -35Q40 -29 48 -26';
  return pair([
    ...when(!high, ['inside', 'M4 -32Q16 -35 29 -34L24 -22L8 -22Z']),
    ['cloth', `M1 -8${collar}Q58 -21 70 -19Q82 -17 82 -8Z`],
    ['trim', 'M1 -8Q0.4 -18 2 -25Q14 -22 17 -8ZM63 -8Q62 -16 67 -19.5Q82 -18 82 -8Z'],
    ['stitch', high ? 'M23 -48Q27 -28 50 -19L52 -9' : 'M25 -27Q38 -20 52 -18L54 -9M19 -12L51 -12'],
    ['white', 'M0 -9L82 -9Q85 -4 82 0L1 0Q-2 -4 0 -9Z'],
    ['wood', 'M0.4 -1.6L82.6 -1.6L82 0.4L1 0.4Z'],
    has('slip-on')
      ? ['inside', 'M30 -34L35 -32L30 -23L26 -28Z']
      : ['white', high ? laces(6, 30, -46, 46, -26) : laces(5, 35, -33, 54, -23.5), 1.2],
  ]);
};

export const trainers: Shape = () =>
  pair([
    ['inside', 'M5 -37Q16 -36 29 -38L24 -24L8 -24Z'],
    ['cloth', 'M2 -12Q0 -24 5 -38Q10 -37 13 -32Q23 -28 28 -40L32 -39Q46 -26 68 -21Q83 -18 83 -10L50 -5Z'],
    ['trim', 'M2 -12Q1 -20 2.4 -28Q14 -25 20 -11Z'],
    ['pale', 'M24 -12L31 -26L34 -24L29 -11ZM33 -11L38 -22L41 -20L38 -10Z'],
    ['stitch', 'M58 -19Q68 -15 78 -16M56 -16Q66 -12 76 -13'],
    ['dark', 'M0 -3L80 -6Q72 1.5 56 1.5L5 1.5Z'],
    ['white', 'M1 -15Q18 -15 32 -11Q60 -7 83 -12Q86 -9 81 -5Q70 -0.5 56 -0.5L4 -0.5Q-5 -3 1 -15Z'],
    ['pale', 'M5 -8Q18 -10 32 -5Q18 -4 5 -8Z'],
    ['white', laces(5, 35, -36, 54, -25), 1.2],
  ]);

export const boots: Shape = (has) => {
  const tall = has('knee-high boots', 'over-the-knee boots', 'riding boots');
  const [rain, snow, western] = [has('rain boots'), has('snow boots'), has('cowboy boots')];
  const laced =
    !rain && has('combat boots', 'hiking boots', 'work boots', 'chukka boots', 'snow boots', 'lace-up');
  const top = tall ? -104 : rain || western ? -76 : has('chukka boots') ? -42 : -56;
  const mouth = western
    ? `Q10 ${top - 8} 17 ${top + 7}Q26 ${top - 8} 35 ${top}`
    : `Q17 ${top + 3} 33 ${top - 1}`;
  const rugged = rain || snow || (laced && !has('chukka boots'));
  const toe = rugged ? 'Q50 -25 66 -23Q79 -21 78 -8L40 -5' : 'Q52 -22 68 -18Q82 -15 83 -6Q60 -1 40 -4';
  return pair(
    [
      ...when(!tall && !rain && !western, ['trim', `M3 ${top + 3}L2 ${top - 5}`, 2.4]),
      [
        'cloth',
        `M1 -8C-2 -22 6 -28 3 -40L${tall ? -2 : 2} ${top}${mouth}L${tall ? 29 : 32} -42Q32 -34 40 -30${toe}Z`,
      ],
      ['fold', `M1 -8C-2 -22 6 -28 3 -40L${tall ? -2 : 2} ${top}L7 ${top + 1}L8 -38Q9 -24 7 -8Z`],
      ['shine', `M28 ${top + 6}L25.5 -42M46 -23Q56 -19 68 -15.5`, 2],
      ['stitch', 'M2 -25Q18 -24 21 -8'],
      ...when(has('chelsea boots'), ['inside', `M11 ${top + 1.2}L24 ${top + 1}L22 -31Q17.5 -25 13 -31Z`]),
      ...when(
        has('zipper') && !laced,
        ['steel', `M17 ${top + 3}L18 -24`, 0.6],
        ['steel', box(17, top + 4, 2, 5)],
      ),
      ...when(
        western,
        ['stitch', 'M17 -36Q2 -50 17 -64Q32 -50 17 -36L17 -58'],
        ['seam', 'M4 -32Q17 -24 24 -34Q28 -40 33 -36'],
      ),
      ...when(rain, ['trim', `M2 ${top + 2}Q17 ${top + 5} 32.5 ${top + 1}`, 3], ['seam', 'M1 -13L77 -13']),
      ...when(
        laced,
        ['seam', `M25 ${top + 1}Q23 -30 42 -21L44 -6M62 -20Q58 -14 60 -7`],
        ['wood', laces(4, 33, top + 4, 34, -38) + laces(3, 37, -33, 47, -27), 1.1],
      ),
      ...when(snow, ['white', box(17.5, top - 4, 37, 13, 6)]),
      rugged ? LUG_SOLE : HEELED_SOLE,
    ],
    9,
  );
};

export const heels: Shape = (has) => {
  const open = has('heeled sandals');
  const heel: Layer =
    has('block heel', 'platform') || open
      ? ['trim', 'M2 -38L18 -30L15 0L5 0Z']
      : ['trim', 'M2 -39L15 -32Q9 -24 8.6 0L6 0Q6 -24 2 -39Z'];
  const upper: Layer[] = open
    ? [
        ['cloth', 'M2 -38Q-1 -48 4 -60L9 -59Q8 -46 13 -35ZM45 -6L51 -19Q59 -18 63 -13L62 -3Z'],
        ['trim', 'M4 -59Q16 -53 26 -60Q16 -65 4 -59', 2],
        ['gold', box(15, -58.5, 3.4, 4.4)],
      ]
    : [
        ['inside', 'M6 -55Q24 -46 36 -28Q44 -17 56 -17L46 -8L10 -40Z'],
        [
          'cloth',
          'M2 -38Q-1 -47 6 -55Q18 -42 28 -28Q40 -11 56 -17Q68 -11 77 -4Q64 0 46 -1C30 -3 28 -28 2 -38Z',
        ],
        ['shine', 'M5 -48Q12 -40 18 -35M56 -13L68 -7', 1.6],
      ];
  return pair([heel, ...upper, ['wood', 'M2 -38C28 -28 30 -3 46 -1Q62 0 75 -3', open ? 2.2 : 0.8]]);
};

export const wedges: Shape = () =>
  pair([
    ['wood', 'M2 -30Q22 -27 36 -15Q46 -7 76 -8L75 0L5 0Z'],
    ['rib', 'M4 -22L24 -21M4 -16L33 -15M5 -10L42 -9M5 -4L75 -4'],
    ['cloth', 'M2 -30Q0 -42 4 -52L9 -51Q8 -40 14 -28ZM40 -12L47 -26Q58 -24 65 -17L64 -8Q50 -8 40 -12Z'],
    ['trim', 'M4 -51Q16 -45 27 -52Q16 -57 4 -51', 2],
    ['gold', box(15, -50.5, 3.4, 4.4)],
  ]);

const lowShoe = (front: string): Layer[] => [
  ['inside', 'M3 -27Q18 -29 34 -28L30 -16L6 -16Z'],
  ['cloth', `M1 -8Q-1 -18 3 -27Q16 -21 26 -23${front}Q82 -15 83 -6Q60 -1 40 -4Z`],
  ['shine', 'M52 -18Q64 -15 73 -12', 1.8],
  ['stitch', 'M2 -21Q15 -19 18 -8'],
  HEELED_SOLE,
];

export const loafers: Shape = () =>
  pair(
    [
      ...lowShoe('L34 -31Q50 -22 68 -18'),
      ['stitch', 'M44 -19Q62 -11 79 -13'],
      ['trim', 'M39 -28.6L47 -24.6L39 -14L31 -16Z'],
      ['gold', 'M41 -24L38 -20', 1.2],
    ],
    19,
  );

export const oxfords: Shape = () =>
  pair(
    [
      ...lowShoe('L32 -32Q50 -22 68 -18'),
      ['seam', 'M50 -23Q36 -16 30 -6M66 -18Q61 -11 63 -4'],
      ['stitch', 'M52 -22Q38 -15 32 -6M68 -17.6Q63 -11 65 -4'],
      ['dark', laces(4, 36, -30, 47, -24.6), 0.7],
    ],
    19,
  );

export const flats: Shape = () =>
  pair(
    [
      ['wood', 'M3 -19Q30 -19 58 -15L46 -5L6 -6Z'],
      ['cloth', 'M2 -2Q-2 -10 3 -20Q20 -11 40 -10Q50 -10 57 -16Q80 -13 81 -4Q70 0 40 -1Z'],
      ['shine', 'M62 -11Q70 -10 75 -7', 1.6],
      ['dark', 'M2 -2L40 -1Q70 0 81 -4L80 -2Q70 2 40 0.6L14 0L14 1.6L3 1.6Z'],
      ['trim', 'M57 -15C48 -23 47 -12 57 -15C64 -23 68 -13 57 -15', 1],
    ],
    22,
  );

export const slippers: Shape = (has) =>
  pair(
    [
      [has('slippers') ? 'white' : 'wood', 'M1 -6Q2 -12 14 -12L50 -12L50 -4Z'],
      ['cloth', 'M28 -5Q30 -20 40 -27Q78 -23 80 -5Z'],
      ['shine', 'M50 -21Q66 -19 73 -11', 2],
      has('slippers') ? ['white', 'M28 -7Q30 -19 39 -26', 6] : ['stitch', 'M32 -6Q34 -19 43 -26'],
      ['wood', box(40, -6, 82, 6, 3)],
    ],
    22,
  );
