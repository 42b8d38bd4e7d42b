import { capitalize, countOf, formatCount, inSentence } from '../../common/format.ts';
import { formatMoney, labelOf } from '../../dialogue/labels.ts';
import type { Answer, Choice } from '../../dialogue/state.ts';
import type { Policy } from '../../language/questions/inquiry.ts';
import { list } from '../../language/reply/wording.ts';
import { priceTaps } from '../../search/facets/bands.ts';
import { counterFor } from '../../search/facets/counts.ts';
import { facetsOf } from '../../search/facets/facets.ts';
import type { Catalog } from '../../store/catalog.ts';
import { stockedShelves } from '../display/shelves.ts';
import type { Turn } from '../engine.ts';

export const plainAnswer = (text: string, choices: Choice[] = []): Answer => ({
  products: [],
  about: [],
  verdict: null,
  text,
  ...(choices.length > 0 && { choices }),
});

const nameOf = ({ attribute, value, label }: Choice) =>
  label ?? (attribute === 'brand' ? labelOf({ attribute, value, polarity: 'want' }, {}) : value);

export const shelfChoices = (catalog: Catalog): Choice[] =>
  stockedShelves(catalog).map(({ tap, count }) => ({ ...tap, count }));

export function answerGoods({ catalog }: Turn): Answer {
  const choices = shelfChoices(catalog);
  const among = choices.length ? `: ${list(choices.map((choice) => inSentence(nameOf(choice))))}` : '';
  return plainAnswer(`This shop has ${countOf(catalog.size, 'product')}${among}.`, choices);
}

export function answerCount({ matches, findings }: Turn): Answer {
  const count = countOf(matches.length, 'product');
  return plainAnswer(
    findings.evidence.length
      ? `${count} ${matches.length === 1 ? 'matches' : 'match'}.`
      : `There ${matches.length === 1 ? 'is' : 'are'} ${count} to be had.`,
  );
}

function answerPrices({ catalog, state, findings, matches }: Turn): Answer {
  const prices = Array.from(matches, (row) => findings.prices[findings.offerOf(row)])
    .filter((price) => price >= 0)
    .sort((a, b) => a - b);
  if (!prices.length)
    return plainAnswer(
      matches.length ? "The listings don't give prices." : 'Nothing matches, so there are no prices to give.',
    );
  const [low, middle, high] = [0, Math.floor((prices.length - 1) / 2), prices.length - 1].map((at) =>
    formatMoney(prices[at], state.price.currency ?? catalog.currency),
  );
  if (low === high)
    return plainAnswer(
      `${prices.length > 1 ? 'They all cost' : matches.length > 1 ? 'The one with a price costs' : 'It costs'} ${low}.`,
    );
  const counter = counterFor(catalog, state, findings);
  const choices = priceTaps(prices, catalog.currency).map((tap) => ({ ...tap, count: counter.count(tap) }));
  const half = prices.length > 4 ? `, and half cost ${middle} or less` : '';
  return plainAnswer(
    `They go from ${low} to ${high}${half}.`,
    choices.filter(({ count }) => count),
  );
}

/** The values that the present results have for an attribute. */
export function answerRange(turn: Turn, aspect: string): Answer {
  const { catalog, state, findings, matches } = turn;
  if (aspect === 'price') return answerPrices(turn);
  if (aspect === 'type' && !findings.evidence.length) return answerGoods(turn);
  const { lexicon } = catalog;
  const attribute = (aspect === 'contents' ? lexicon.attributeFor('substance') : aspect) ?? aspect;
  const facet = facetsOf(catalog, state, findings, attribute).facets.find(
    (each) => each.attribute === attribute,
  );
  const label = inSentence(facet?.label ?? lexicon.traits(attribute).label);
  if (!facet)
    return plainAnswer(
      `The listings${matches.length < catalog.size ? ' of these' : ''} don't give the ${label}.`,
    );
  const values = facet.values.map(({ constraintId, ...choice }) => ({
    choice,
    isOpen: constraintId === undefined,
  }));
  const told = values.map(
    ({ choice, isOpen }) => `${nameOf(choice)}${isOpen ? ` (${formatCount(choice.count)})` : ''}`,
  );
  return plainAnswer(
    `${capitalize(label)}${values.length >= 10 ? ', the commonest' : ''}: ${told.join(', ')}.`,
    values.flatMap(({ choice, isOpen }) => (isOpen ? choice : [])),
  );
}

function shopAddress(catalog: Catalog): string | undefined {
  return catalog.owner.shopUrl ?? /^https?:\/\/[^/?#]+/i.exec(catalog.listing(0).url ?? '')?.[0];
}

/** In the owner's words, or not at all. */
export function answerPolicy({ catalog }: Turn, { topic, answer }: Policy): Answer {
  if (answer)
    return {
      ...plainAnswer(answer.text),
      ...(answer.url && { link: { url: answer.url, label: 'Read more' } }),
    };
  const url = shopAddress(catalog);
  const matter = topic === 'contact' ? 'how to reach the shop' : `about ${topic}`;
  return {
    ...plainAnswer(
      `I don't know ${matter}: I only have the product listings. Please see the shop's own site.`,
    ),
    ...(url && { link: { url, label: 'Go to the shop' } }),
  };
}
