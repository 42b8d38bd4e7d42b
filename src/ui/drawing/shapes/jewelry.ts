import { place, when, type Has, type Layer, type Shape } from '../layer.ts';
import { around, both, box, oval, spread, whole } from '../path.ts';

const TEARDROP = whole('M0 -14C3 -6 9 0 9 6Q8 14 0 14');

function stone(has: Has, radius: number): Layer[] {
  if (has('pearl', 'faux pearl'))
    return [
      ['white', oval(0, 0, radius)],
      ['fold', oval(radius / 5, radius / 4, radius * 0.6)],
      ['white', oval(-radius / 3, -radius / 3, radius / 5)],
    ];
  return [
    ['gem', oval(0, 0, radius)],
    ['rib', around(8, [radius, radius], (x, y) => `M${x} ${y}L${x / 2} ${y / 2}`) + oval(0, 0, radius / 2)],
    ['shine', `M0 0L${-radius * 0.7} ${-radius * 0.7}L0 ${-radius}Z`],
  ];
}

function earring(has: Has): Layer[] {
  if (has('hoop earrings', 'ear cuff')) {
    return [
      ['metal', 'M-4 -21L5 -21', 0.8],
      ['metal', 'M-5 -20.5C-22 -14 -20 21 0 21C20 21 22 -14 5 -20.5', 3.6],
      ['shine', 'M-13 -10Q-17 0 -13 11', 1],
    ];
  }
  if (has('stud earrings'))
    return [['metal', 'M0 0L15 -12', 1.2], ['metal', oval(0, 0, 12)], ...stone(has, 9)];
  return [
    ['metal', 'M0 -12L0 -28C0 -39 -11 -37 -10 -24', 1],
    ['metal', oval(0, -17, 2.6) + TEARDROP],
    ...place(
      [
        ['gem', TEARDROP],
        ['shine', 'M-2 -3Q-6 3 -5 8', 2],
      ],
      0,
      1.6,
      0.68,
    ),
  ];
}

export const earrings: Shape = (has) => [...place(earring(has), -20, -4), ...place(earring(has), 20, 4)];

export const necklace: Shape = (has) => {
  if (has('pearl', 'faux pearl', 'beaded'))
    return [
      [has('pearl', 'faux pearl') ? 'white' : 'gem', around(32, [29, 37], (x, y) => oval(x, y, 3 + y / 60))],
      ['metal', oval(0, -37, 2.8)],
    ];
  if (has('chain link', 'choker') && !has('pendant necklace'))
    return [
      ['metal', around(36, [28, 36], (x, y) => oval(x, y, 3)), 1.2],
      ['metal', box(0, -39, 8, 6, 2)],
    ];
  return [
    ['metal', whole('M0 -40C40 -40 32 2 0 26'), 0.9],
    ['metal', box(0, -42, 6, 4, 2) + oval(0, 27, 1.8, 3)],
    ...(has('locket', 'hearts')
      ? ([['metal', whole('M0 33C8 24 20 37 0 49')]] satisfies Layer[])
      : place([['metal', TEARDROP], ...place([['gem', TEARDROP]], 0, 1.6, 0.66)], 0, 39, 0.75)),
  ];
};

const BAND: Layer[] = [
  ['metal', whole('M0 -17C16 -17 26 -11 26 -4L26 6Q20 -4 0 -4')],
  ['fold', whole('M0 -17C16 -17 26 -11 26 -4L26 6Q20 -4 0 -4')],
  ['metal', whole('M0 9C16 9 26 3 26 -4L26 8C26 16 16 22 0 22')],
  ['shine', 'M-21 9Q-15 14 -6 15', 1.6],
];

export const ring: Shape = (has) => {
  if (has('signet ring'))
    return place([...BAND, ['metal', oval(0, 15, 13, 10)], ['rib', oval(0, 15, 10, 7.4)]], 0, 0, 1, -18);
  if (has('wedding band', 'men')) return place(BAND, 0, 0, 1, -18);
  return [
    ['metal', oval(0, 0, 18), 3.4],
    ['shine', 'M-16.5 -7Q-20.5 3 -13 12.4', 1.1],
    ['metal', whole('M0 -18L4 -18L8 -27L0 -27')],
    ['gem', whole('M0 -35L6 -35L11 -29L0 -20')],
    ['rib', `M-11 -29L11 -29${both('M0 -35L4 -29L6 -35M4 -29L0 -20')}`],
  ];
};

export const bracelet: Shape = (has) => {
  if (has('statement', 'chunky', 'men'))
    return place(
      [
        ['metal', 'M-12 -20C-48 -12 -38 22 0 22C38 22 48 -12 12 -20', 8],
        ['shine', 'M-28 8Q-18 20 0 20', 1.6],
      ],
      0,
      0,
      1,
      -18,
    );
  if (has('bangle'))
    return [0, 8, 16].flatMap((y) => place([['metal', oval(0, 0, 33, 19), 2.6]], y / 4, y, 1, -20 + y / 2));
  return [
    ['metal', around(22, [31, 24], (x, y) => oval(x, y, 4.4, 4)), 1.6],
    ['metal', oval(0, 35, 6)],
    ['gem', oval(0, 35, 3.6)],
  ];
};

export const brooch: Shape = (has) => [
  ['metal', around(8, [18, 18], (x, y) => oval(x, y, 8))],
  ...stone(has, 12),
];

export const watch: Shape = (has) => {
  const linked = has('stainless steel', 'gold plated', 'titanium', 'metal');
  const strap: Layer[] = [
    [linked ? 'metal' : 'cloth', whole('M0 -48L7 -48Q9 -48 9 -45L11 0L9 45Q9 48 7 48L0 48')],
    linked
      ? ['seam', spread(17, -44, 44, (y) => `M-9 ${y}L9 ${y}`) + both('M3.4 -48L3.4 48')]
      : ['stitch', both('M7 -46L8.6 0L7 46')],
  ];
  if (has('digital', 'smartwatch')) {
    return [
      ...strap,
      ['dark', box(0, -20, 35, 40, 9) + box(18.5, -9, 3, 8)],
      ['pale', box(0, -12, 26, 24, 4)],
      ['dark', 'M-9 -5L-9 5M-5 -5L-1 -5L-1 5L-5 5ZM4 -5L9 -5L7 5', 0.7],
    ];
  }
  return [
    ...strap,
    ['metal', box(21, -2.5, 5, 5) + oval(0, 0, 20.5)],
    ['white', oval(0, 0, 17.4)],
    ['dark', around(12, [15, 15], (x, y) => `M${x} ${y}L${x * 0.86} ${y * 0.86}`), 0.1],
    ...when(has('chronograph'), ['steel', both(oval(7, 1, 3.4)) + oval(0, 8, 3.4)]),
    ['dark', 'M-7 -5L0 0L10.5 -8', 0.6],
    ['gold', oval(0, 0, 1.3)],
  ];
};
