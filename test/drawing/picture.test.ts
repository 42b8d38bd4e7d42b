import { lexicon } from '../support/lexicon.ts';
import { describe, expect, it } from 'vitest';
import patternNames from '../../src/ui/drawing/data/pattern-names.json';
import shapeNames from '../../src/ui/drawing/data/shape-names.json';
import { outlinePoints, whole } from '../../src/ui/drawing/path.ts';
import { backdropOf, pictureOf, shapeOf } from '../../src/ui/drawing/picture.ts';
import { SHAPES } from '../../src/ui/drawing/shapes/index.ts';
import { swatchOf } from '../../src/ui/drawing/swatch.ts';
import { brightness } from '../../src/ui/drawing/tone.ts';

const { ancestorsOf, conceptsOf } = lexicon;

const picture = (look) => pictureOf({ types: ['dress'], colors: ['blue'], pattern: null, ...look }, 'id');
const lineage = (concept) => [concept, ...ancestorsOf(concept)].map(({ value }) => value);
const firstValues = (table) => Object.values(table).map((values) => values.split(', ')[0]);

describe('the backdrop', () => {
  const backdrops = (colors) =>
    new Set(['a1', 'a2', 'a3'].map((id) => backdropOf(picture({ colors }).colors, id)));

  it('tells apart products that name no colour, and otherwise follows the colour', () => {
    expect(backdrops([]).size).toBe(3);
    expect(backdrops(['red']).size).toBe(1);
  });
});

describe('shapes', () => {
  it('takes the most specific type that it knows', () => {
    expect(shapeOf(['running shoes', 'sneakers', 'shoes'])).toBe(SHAPES.trainers);
    expect(shapeOf(['moon walkers', 'boots', 'shoes'])).toBe(SHAPES.boots);
  });

  it("guesses from a type's last word only when no type is known", () => {
    expect(shapeOf(['moon boots'])).toBe(SHAPES.boots);
    expect(shapeOf(['curtain ring', 'accessories'])).toBe(SHAPES.parcel);
  });

  it.each([[[]], [['teapot']], [['constructor']], [['']]])('draws a parcel for %j', (types) => {
    expect(shapeOf(types)).toBe(SHAPES.parcel);
  });

  it('has a shape for every type in the lexicon, but for some odd accessories', () => {
    const undrawn = conceptsOf('type')
      .map(lineage)
      .filter((types) => shapeOf(types) === SHAPES.parcel);
    expect(undrawn.filter((types) => !types.includes('accessories'))).toEqual([]);
    expect(undrawn.length).toBeLessThan(10);
  });

  it('reaches every shape by some type, and names no type twice', () => {
    expect(Object.keys(shapeNames).toSorted()).toEqual(Object.keys(SHAPES).toSorted());
    const values = Object.values(shapeNames).flatMap((list) => list.split(', '));
    expect(values.filter((value, at) => values.indexOf(value) !== at)).toEqual([]);
  });

  it('asks only about values that the lexicon has', () => {
    const asked = new Set();
    for (const shape of Object.values(SHAPES)) {
      // Each value is granted in turn, to reach the questions that depend on it.
      const own = new Set(['']);
      for (const granted of own)
        shape((...values) =>
          values.map((value) => own.add(value) && asked.add(value) && value).includes(granted),
        );
    }
    const attributes =
      'type sleeve neckline length fit closure material audience style feature pattern'.split(' ');
    const known = attributes.flatMap(conceptsOf).map(({ value }) => value);
    expect(asked.size).toBeGreaterThan(50);
    expect([...asked].filter((value) => !known.includes(value))).toEqual([]);
  });

  it('keeps every shape inside the frame, whatever its cut', () => {
    const cuts = [[], ['long sleeve', 'maxi', 'turtleneck'], ['puff sleeve', 'mini', 'wide leg', 'hood']];
    const looks = [
      ...firstValues(shapeNames).flatMap((type) => cuts.map((traits) => ({ types: [type], traits }))),
      ...conceptsOf('type').map((type) => ({ types: lineage(type) })),
    ];
    const fits = ({ d }) =>
      /^M[MLQCZ\d. -]+$/.test(d) && outlinePoints(d).every(([x, y]) => Math.abs(x) < 45 && Math.abs(y) < 50);
    expect(looks.filter((look) => !picture(look).strokes.every(fits))).toEqual([]);
  });

  it.each([
    ['dress', 'mini', 'maxi'],
    ['dress', 'sleeveless', 'long sleeve'],
    ['t-shirt', 'crew neck', 'v-neck'],
    ['jeans', 'skinny', 'wide leg'],
  ])('draws a %s differently for %s and %s', (type, one, other) => {
    expect(picture({ types: [type], traits: [one] }).strokes).not.toEqual(
      picture({ types: [type], traits: [other] }).strokes,
    );
  });

  it('closes a half outline with its reflection', () => {
    expect(whole('M0 0L4 1Q6 5 0 9')).toBe('M0 0L4 1Q6 5 0 9Q-6 5 -4 1L0 0Z');
  });
});

describe('colours', () => {
  it('has a swatch for every colour in the lexicon, but for those that name no one colour', () => {
    const missing = conceptsOf('color').filter(({ value }) => !swatchOf(value));
    const tones = ['multicolor', 'light', 'dark', 'pastel', 'bright', 'neon', 'neutral', 'earth tones'];
    expect(missing.filter(({ value }) => !tones.includes(value))).toEqual([]);
  });

  it('shades a colour by its prefix, in any case', () => {
    expect(brightness(swatchOf('Light Green'))).toBeGreaterThan(brightness(swatchOf('green')));
    expect(brightness(swatchOf('deep green'))).toBeLessThan(brightness(swatchOf('green')));
    expect(swatchOf('pillar box red')).toBe(swatchOf('red'));
    expect(swatchOf('constructor')).toBeNull();
  });

  it('falls back on the family of a colour that it does not know', () => {
    expect(picture({ colors: ['woad', 'blue'] }).colors.main).toBe(swatchOf('blue'));
  });

  it("gives a metal's colour to the metal of jewelry, and any other to its stone", () => {
    expect(picture({ colors: ['rose gold'] }).colors.metal).toBe(swatchOf('rose gold'));
    expect(picture({ colors: ['green'] }).colors).toMatchObject({
      metal: swatchOf('gold'),
      gem: swatchOf('green'),
    });
  });
});

describe('patterns', () => {
  it('has a different tile for each pattern that it names', () => {
    const tiles = firstValues(patternNames).map((pattern) => JSON.stringify(picture({ pattern }).tile));
    expect(new Set(tiles).size).toBe(tiles.length);
    expect(tiles).not.toContain('null');
  });

  it.each([null, 'solid', 'unheard of'])('leaves the cloth plain for %s', (pattern) => {
    expect(picture({ pattern }).tile).toBeNull();
  });

  it('scatters colours over multicolor goods', () => {
    expect(
      new Set(picture({ colors: ['multicolor'] }).tile.marks.map((mark) => mark.fill)).size,
    ).toBeGreaterThan(2);
  });
});
