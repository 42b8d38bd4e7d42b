import type { Product } from '../../analysis/product.ts';
import { pick, type Random, seededRandom } from '../../common/random.ts';
import type { Conversation } from './page/engine.ts';

const OPENINGS = ["I'm looking for", 'do you have', 'I need', 'show me'];
const FOLLOW_UPS = ['something like', 'ideally', 'I was thinking of', 'maybe'];

function someWords(random: Random, text: string, count: number): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}'-]+/gu) ?? [];
  const start = Math.floor(random() * Math.max(1, words.length - count + 1));
  return words.slice(start, start + count).join(' ');
}

/** Three messages made from a product's own words: its category, some of its title, and some of its prose. */
export function drawSearches(products: readonly Product[], count: number, seed: number): Conversation[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const { parent_asin: target, title, categories, features, description } = pick(random, products);
    const messages = [
      `${pick(random, OPENINGS)} ${categories.at(-1)?.toLowerCase() ?? someWords(random, title, 2)}`,
      `${pick(random, FOLLOW_UPS)} ${someWords(random, title, 4)}`,
      `${pick(random, FOLLOW_UPS)} ${someWords(random, [...features, ...description].join(' ') || title, 8)}`,
    ];
    return { kind: 'search', messages, target };
  });
}
