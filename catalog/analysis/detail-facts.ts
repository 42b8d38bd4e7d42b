import type { Fact, Reliability } from '../../src/text/concept.ts';
import { isBuiltInAttribute, normalizeSize } from '../../src/text/lexicon.ts';
import { terms } from '../../src/text/normalize.ts';
import details from './data/details.json';
import { withoutOtherGoods } from './own-text.ts';
import { readPassage } from './passage.ts';
import { textFacts, type Goods, type Source } from './text-facts.ts';
import { remembered, termSet, wordSet } from './word-lists.ts';

const TYPE_KEYS = wordSet(details.typeKeys);
const TAG_KEYS = wordSet(details.tagKeys);
const BRAND_KEYS = wordSet(details.brandKeys);
const MEASURE_KEYS = wordSet(details.measureKeys);
const SKIPPED_WORDS = termSet(details.skippedWords);
const MINOR_WORDS = termSet(details.minorWords);
const SECONDARY_WORDS = termSet(details.secondaryWords);
const ATTRIBUTE_WORDS = Object.entries(details.attributeWords).map(
  ([name, words]) => [name, termSet(words)] as const,
);
const YES = wordSet(details.yes);
const NO = wordSet(details.no);
const EMPTY = wordSet(details.empty);
/** Names that the dialogue keeps for itself. */
const RESERVED_ATTRIBUTES = new Set(['budget', 'other']);
const MAX_NAME_LENGTH = 40;
/** A longer value is prose. */
const MAX_FIELD_LENGTH = 100;
const MAX_VALUE_WORDS = 5;
const DIMENSIONS_OR_ADDRESS =
  /\d\s*(?:"|in|cm|mm)?\s*[x×]\s*[\d.]+\s*(?:"|in|cm|mm)?\s*[x×]|https?:|^\d{4}-\d\d-\d\d|^\d{7,}$/;

const tidy = (text: string) => text.toLowerCase().replace(/\s+/g, ' ').trim();
const valuesIn = (text: string) =>
  text
    .split(/,(?!\d{3})|[;|]/)
    .map(tidy)
    .filter((value) => value && !EMPTY.has(value));

function detailNamed(all: Record<string, string>, names: ReadonlySet<string>): string | undefined {
  for (const key in all) if (all[key] && names.has(fieldOf(key).name)) return all[key];
  return undefined;
}

export const typeField = (all: Record<string, string>) => detailNamed(all, TYPE_KEYS);
export const tagsOf = (all: Record<string, string>) => valuesIn(detailNamed(all, TAG_KEYS) ?? '');
export const brandField = (all: Record<string, string>) => detailNamed(all, BRAND_KEYS);

const labelReadings = remembered<Fact[]>();

/** What a tag, a category's name or a detail's value says. */
export function labelFacts(text: string, source: Source, goods: Goods): Fact[] {
  const keys = [goods.type ?? goods.apparel, source.attribute, source.reliability, source.label, text];
  return labelReadings(keys, () => textFacts(readPassage(text), source, goods));
}

interface Field {
  name: string;
  attribute: string | undefined;
  reliability: Reliability;
  skipped: boolean;
}

const fields = remembered<Field>();

function fieldOf(key: string): Field {
  return fields([key], () => {
    const name = tidy(key.replace(/_|(?<=[a-z]{3})(?=[A-Z][a-z])/g, ' '));
    const keyTerms = terms(name);
    const holds = (words: ReadonlySet<string>) => keyTerms.some((term) => words.has(term));
    const attribute = ATTRIBUTE_WORDS.find(([, words]) => holds(words))?.[0];
    const reliability = holds(MINOR_WORDS)
      ? 1
      : holds(SECONDARY_WORDS) || !(attribute ?? TYPE_KEYS.has(name))
        ? 2
        : 3;
    return {
      name,
      attribute,
      reliability,
      skipped: !keyTerms.length || holds(SKIPPED_WORDS) || BRAND_KEYS.has(name) || TAG_KEYS.has(name),
    };
  });
}

function sizeFacts(value: string, reliability: Reliability): Fact[] {
  const whole = normalizeSize(value);
  const sizes = whole ? [whole] : value.split(/[/()]/).flatMap((part) => normalizeSize(part) ?? []);
  return sizes.map((size) => ({ attribute: 'size', value: size, reliability }));
}

function knownFacts({ name, attribute, reliability }: Field, value: string, goods: Goods): Fact[] {
  if (YES.has(value) || NO.has(value)) {
    const named = labelFacts(name, { reliability: 3 }, goods).filter((fact) => fact.attribute !== 'use_case');
    return NO.has(value) ? named.map((fact) => ({ ...fact, denied: true })) : named;
  }
  if (attribute === 'size') return sizeFacts(value, reliability);
  const shared = attribute === 'color' || attribute === 'material' || attribute === 'audience';
  const source: Source = { reliability, attribute: goods.apparel || shared ? attribute : undefined };
  const alone = labelFacts(value, source, goods);
  if (!goods.apparel || alone.length) return alone;
  // "Neck: Round" and "Pockets: 2" make sense only with their key.
  const withKey = labelFacts(`${value} ${name}`, source, goods);
  if (attribute) return withKey.filter((fact) => fact.attribute === attribute);
  return /^[1-9]$/.test(value) ? withKey : [];
}

/** The value as the shop writes it, under the shop's own name for the attribute. */
function ownFact({ name, attribute }: Field, value: string): Fact[] {
  const short =
    name.length <= MAX_NAME_LENGTH &&
    value.length <= MAX_NAME_LENGTH &&
    value.split(' ').length <= MAX_VALUE_WORDS;
  if (!short || DIMENSIONS_OR_ADDRESS.test(value) || TYPE_KEYS.has(name) || RESERVED_ATTRIBUTES.has(name))
    return [];
  return [{ attribute: isPlain(name) && attribute ? attribute : name, value, reliability: 3 }];
}

const isPlain = (name: string) =>
  isBuiltInAttribute(terms(name).length === 1 ? name.replace('colour', 'color') : name);

function fieldFacts(field: Field, text: string, goods: Goods, keepOwn: boolean): Fact[] {
  return valuesIn(text).flatMap((value) => {
    const known = knownFacts(field, value, goods);
    const understood = known.some((fact) => fact.attribute === field.attribute);
    const covered = understood && (isPlain(field.name) || field.attribute === 'audience' || goods.apparel);
    return keepOwn && !covered ? [...known, ...ownFact(field, value)] : known;
  });
}

const detailReadings = remembered<Fact[]>();
const optionReadings = remembered<Fact[]>();

/** What a `key: value` detail says. For goods that the lexicon doesn't know, the key is an attribute itself. */
export function detailFacts(key: string, text: string, goods: Goods): Fact[] {
  const field = fieldOf(key);
  if (field.skipped || (!goods.apparel && MEASURE_KEYS.has(field.name))) return [];

  if (text.length > MAX_FIELD_LENGTH)
    return labelFacts(withoutOtherGoods(text), { reliability: field.attribute ? 2 : 1 }, goods);
  return detailReadings([goods.type ?? goods.apparel, key, text], () =>
    fieldFacts(field, text, goods, !goods.apparel),
  );
}

/** What a variant's option says. One that the lexicon cannot read is kept as written, since a shopper must choose it. */
export function optionFacts(key: string, text: string): Fact[] {
  const field = fieldOf(key);
  if (field.skipped) return [];
  return optionReadings([key, text], () =>
    fieldFacts(
      field,
      text,
      { apparel: field.attribute !== undefined && terms(key).length === 1, type: null },
      true,
    ),
  );
}
