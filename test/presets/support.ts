import { createAgent } from '../../src/contest/agent.ts';
import { product } from '../support/catalog.ts';

export const SYSTEMS = ['threadline', 'fable7', 'constraintgraph', 'tenfold', 'narrow'];

/** Talks to a preset, and gives what a harness and the trace would see of the last turn. */
export function talk(catalog, options, messages, profile = {}) {
  const agent = createAgent(catalog, typeof options === 'string' ? { preset: options } : options);
  agent.reset('s', profile);
  const replies = messages.map((message) => agent.respond('s', message));
  const picks = replies.map(({ recommendations }) => recommendations.map(({ parent_asin }) => parent_asin));
  const { ranking } = agent.state('s');
  const trace = () => agent.traces('s').at(-1);
  return {
    replies,
    picks,
    ranking,
    asks: replies.map(({ ask_attribute }) => ask_attribute),
    trace,
    notes: (name) => trace().stages.find(({ stage }) => stage === name).notes,
    found: (name) => trace().routes.find(({ route }) => route === name)?.count,
  };
}

export const without = (preset, ...disable) => ({ preset, disable });

export const shelved = (shelf, id, title, features, fields = {}) =>
  product(id, title, { categories: ['Clothing, Shoes & Jewelry', ...shelf], features, ...fields });

const jacket = (id, features, ratings) =>
  shelved(['Shell', 'Jackets'], id, `Jacket ${id}`, features, { rating_number: ratings, average_rating: 4 });

/** Jackets whose cards all begin alike, and part at the second entry or the third. */
export const JACKETS = [
  jacket('a', ['Taped seams throughout', 'Hidden storm flap', 'Two chest pockets'], 900),
  jacket('b', ['Taped seams throughout', 'Hidden storm flap', 'Packs into itself'], 300),
  jacket('c', ['Taped seams throughout', 'Hidden storm flap', 'Packs into itself'], 20),
  jacket('d', ['Taped seams throughout', 'Reflective piping', 'Two chest pockets'], 5),
  jacket('e', ['Quilted shoulders', 'Has taped seams throughout the hood'], 5000),
  shelved(['Town', 'Jackets'], 'town', 'Jacket for town', ['Taped seams throughout'], {
    rating_number: 9000,
  }),
];

export const BROWSE = "I'm looking for Shell Jackets, but I'm still exploring.";
export const BUY = "I'm looking for Shell Jackets. A key requirement is: Taped seams throughout.";
export const matters = (...entries) => `For that, what matters is: ${entries.join('; ')}.`;
export const NOTHING_MORE = "I don't have an additional preference for other.";

const dress = (color, material, price) =>
  product(`${color}-${material}`, `${color} ${material} dress`, {
    categories: ['Women', 'Dresses'],
    details: { Color: color, Material: material },
    price,
  });

export const DRESSES = ['red', 'blue', 'green'].flatMap((color, at) => [
  dress(color, 'cotton', 20 + at),
  dress(color, 'linen', 40 + at),
  dress(color, 'silk', 90 + at),
]);
