import states from '../data/states.json';
import { wordsOf } from './names.ts';

const meaning = (yes: string[], no: string[]) =>
  new Map([...yes.map((word) => [word, true] as const), ...no.map((word) => [word, false] as const)]);

const TRUTH = meaning(states.yes, states.no);
const STOCK = meaning(states.inStock, states.soldOut);
const PUBLISHED = meaning(states.published, states.unpublished);
const MISSING = new Set(states.missing);

const phrase = (text: string) => wordsOf(text.replace(/^https?:\/\/schema\.org\//, '')).join(' ') || text;

/** What people and programs write in a cell that has no value. */
export const isMissing = (text: string): boolean => text.length < 10 && MISSING.has(text.toLowerCase());

/** A yes or no in any usual spelling. A number is yes above zero. */
export function readTruth(written: string): boolean | undefined {
  const text = written.normalize('NFKC').replace(/(?<=\d)e\+\d+$/i, '');
  if (/^[-−+]?\d[\d.,\s']*\+?$/.test(text)) return !/^[-−]/.test(text) && /[1-9]/.test(text);
  return TRUTH.get(phrase(text));
}

export function readStockWords(text: string): boolean | undefined {
  const words = phrase(text);
  const amount = /^(?:only |in stock )?(\d+) (?:in stock|left|available|units?|pcs|pieces)\b/.exec(
    words,
  )?.[1];
  return amount === undefined ? STOCK.get(words) : Number(amount) > 0;
}

export const readStock = (text: string): boolean | undefined => readTruth(text) ?? readStockWords(text);

/** Of numbers, only 1 means published: platforms use the others for drafts, pending and switched off. */
export function readPublished(text: string): boolean | undefined {
  const number = Number(text.normalize('NFKC').replace('−', '-') || NaN);
  if (Number.isFinite(number)) return number === 1;
  return TRUTH.get(phrase(text)) ?? PUBLISHED.get(phrase(text));
}

export const isSameStatus = (one: string, other: string): boolean => phrase(one) === phrase(other);
