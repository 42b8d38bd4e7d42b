import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contrast, readableAccent } from '../../src/widget/accent.ts';
import { propertyOptions } from '../support/property.ts';

const tokens = readFileSync('src/ui/styles/tokens.css', 'utf8');

function token(name, theme) {
  const [, light, dark] = tokens.match(new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`));
  return theme === 'light' ? light : dark;
}

describe("the owner's accent", () => {
  it('is measured as WCAG measures it', () => {
    expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
    expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
  });

  it('is kept as it is where it already reads well', () => {
    expect(readableAccent('#7a1f3d', 'light')).toBe('#7a1f3d');
    expect(readableAccent('#ffe600', 'dark')).toBe('#ffe600');
  });

  it('reads on every background and under button text, whatever the colour', () => {
    const colors = fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, '0')}`);
    fc.assert(
      fc.property(colors, fc.constantFrom('light', 'dark'), (color, theme) => {
        for (const name of ['page', 'surface', 'sunken', 'on-accent']) {
          expect(contrast(readableAccent(color, theme), token(name, theme))).toBeGreaterThanOrEqual(4.5);
        }
      }),
      propertyOptions(),
    );
  });
});
