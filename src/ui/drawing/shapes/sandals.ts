import { place, type Layer, type Shape } from '../layer.ts';
import { box, mirrored, oval } from '../path.ts';

const FOOTBED =
  'M0 -42C12 -42 16 -28 15 -15C14 0 10 8 10 26C10 44 -10 44 -10 26C-10 12 -7 6 -11 -10C-15 -26 -12 -42 0 -42Z';

/** Open shoes read best from above. */
function fromAbove(sole: Layer[0], straps: Layer[]): Layer[] {
  const right = place(
    [['dark', FOOTBED, 1.4], [sole, FOOTBED], ['fold', oval(0, 27, 6, 8)], ...straps],
    19,
    0,
    1,
    5,
  );
  return [
    ...place(
      right.map(([ink, path, width]) => [ink, mirrored(path), width]),
      0,
      5,
    ),
    ...right,
  ];
}

export const sandals: Shape = () =>
  fromAbove('wood', [
    ['cloth', 'M-14 -26Q1 -32 16.5 -25L16.5 -16Q1 -22 -13.5 -17ZM-12 -8Q1 -14 15 -8L13 3Q1 -3 -10 2Z'],
    ['gold', box(9, -27, 4, 8) + box(8, -9.6, 4, 9)],
  ]);

export const flipFlops: Shape = () => fromAbove('cloth', [['pale', 'M-9 4Q-11 -14 -3 -27Q12 -16 12 4', 3.4]]);
