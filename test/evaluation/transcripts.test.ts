import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cardOverride } from '../../src/contest/card-as-written.ts';
import { overrideTurn } from '../../src/contest/simulator/intent.ts';
import { catalogFromLines, hear, productLine, row, session } from './support.ts';

const lines = readFileSync(new URL('../fixtures/transcripts-edge.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const catalog = await catalogFromLines([...new Set(lines.map(productLine))]);

describe('the simulator says what the organiser’s does', () => {
  it.each(lines.map((line) => JSON.parse(line)))(
    'in $sample_id, $scenario_type for $product.parent_asin',
    async ({ sample_id, scenario_type, product, asks, messages }) => {
      const played = session(product.parent_asin, scenario_type, { sample_id });
      expect(await hear(catalog, played, asks)).toEqual(messages);
    },
  );

  it('and overrides on the turn that Python’s generator picks', () => {
    const turns = [1, 2, 3, 4, 5, 6, 7, 8].map((number) =>
      overrideTurn(session('any', 'intent_override', { sample_id: `public_000${number}` })),
    );
    expect(turns).toEqual([4, 3, 3, 3, 3, 4, 3, 3]);
  });
});

describe('the card of a row as written', () => {
  const plain = JSON.parse(row('A', 'Tee'));
  const cardFor = (fields: string) => cardOverride(`{"title": "Tee", ${fields}}`, plain);

  it('is not stored when the product gives the same one', () => {
    const line = row('A', 'Red tee', { features: ['Soft'], details: { Fit: 'Slim' }, price: 19.9 });
    expect(cardOverride(line, JSON.parse(line))).toBeUndefined();
  });

  it.each([
    ['19.90', '19.9'],
    ['2e1', '20.0'],
    ['1e16', '1e+16'],
    ['0.00001', '1e-05'],
    ['0.0001', '0.0001'],
    ['12345678901234567890', '12345678901234567890'],
    ['false', 'False'],
  ])('prints a price of %s as %s', (written, printed) => {
    expect(cardFor(`"price": ${written}`)).toEqual([`budget around $${printed}`]);
  });

  it('prints nested values as Python does', () => {
    const card = cardFor(String.raw`"details": {"A": [1.0, true, null, "it's", "'\"\n\u00a0é"], "B": {}}`);
    expect(card).toEqual([String.raw`A: [1.0, True, None, "it's", '\'"\n\xa0é']`, 'B: {}']);
  });

  it('skips empty values, but still searches their keys', () => {
    const card = cardFor('"details": {"wool": null, "B": "", "C": [], "D": 0, "__proto__": "x"}');
    expect(card).toEqual(['wool', 'D: 0', '__proto__: x']);
  });

  it('takes white space and word boundaries from Python', () => {
    const card = cardFor(String.raw`"features": ["a\u0085b\ufeffc", "𝒜red silké silk2 Nylon"]`);
    expect(card).toEqual(['nylon', 'a b\ufeffc', '𝒜red silké silk2 Nylon']);
  });
});
