import type { Catalog } from '../../store/catalog.ts';
import { tokenize } from '../../analysis/normalize.ts';
import { pick, shuffled, type Random } from '../../common/random.ts';

const UNSAID_ATTRIBUTES = ['type', 'size', 'brand'];
/** People misremember, so some of what they say is true of another product. */
const MISTAKE_CHANCE = 0.15;

function traitsOf(catalog: Catalog, row: number, random: Random): string[] {
  const facts = catalog
    .facts(row)
    .filter(({ attribute, denied }) => !denied && !UNSAID_ATTRIBUTES.includes(attribute));
  return shuffled(random, facts).map((fact) =>
    pick(random, [fact.value, ...catalog.lexicon.wordingsOf(fact)]),
  );
}

/**
 * Three messages from someone who describes a product and never quotes it. Trained on the contest's shopper alone,
 * a model would trust popularity and exact values for everyone.
 */
export function describe(catalog: Catalog, row: number, random: Random): string[] {
  const type = catalog.facts(row).find(({ attribute }) => attribute === 'type')?.value ?? 'something';
  const { title, features, description } = catalog.product(row);
  const wordOf = (text: string) => {
    const words = tokenize(text).filter(({ word }) => /^\p{L}{4,}$/u.test(word));
    return pick(random, words)?.word ?? '';
  };
  const traits = traitsOf(catalog, row, random);
  const neighbor = (row + 1 + Math.floor(random() * 20)) % catalog.size;
  const trait = () => (random() < MISTAKE_CHANCE ? traitsOf(catalog, neighbor, random) : traits).pop() ?? '';
  return [
    `i need ${trait()} ${type}`,
    `ideally ${trait()}, and ${wordOf(title)}`,
    `also ${trait()}, with ${wordOf([...features, ...description].join(' '))}`,
  ];
}
