import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import type { Goods } from './goods.ts';
import type { Fact, Reliability } from '../../src/analysis/concept.ts';
import details from './data/details.json';
import { fieldOf, valuesIn, type Field } from './fields.ts';
import { withoutOtherGoods } from './own-text.ts';
import { readPassage } from '../../src/analysis/passage.ts';
import { remembered } from '../../src/common/remembered.ts';
import { textFacts, type Source } from './text-facts.ts';
import { wordSet } from '../../src/analysis/word-lists.ts';

const YES = wordSet(details.yes);
const NO = wordSet(details.no);
/** Names that the dialogue keeps for itself. */
const RESERVED_ATTRIBUTES = new Set(['budget', 'other']);
const MAX_NAME_LENGTH = 40;
/** A longer value is prose. */
const MAX_FIELD_LENGTH = 100;
const MAX_VALUE_WORDS = 5;
const DIMENSIONS_OR_ADDRESS =
  /\d\s*(?:"|in|cm|mm)?\s*[x×]\s*[\d.]+\s*(?:"|in|cm|mm)?\s*[x×]|https?:|^\d{4}-\d\d-\d\d|^\d{7,}$/;

const labelReadings = remembered<Fact[]>();

/** What a tag, a category's name or a detail's value says. */
export function labelFacts(text: string, source: Source, goods: Goods): Fact[] {
  const keys = [
    goods.lexicon,
    goods.type ?? goods.known,
    source.attribute,
    source.reliability,
    source.label,
    text,
  ];
  return labelReadings(keys, () => textFacts(readPassage(text, goods.lexicon), source, goods));
}

function sizeFacts(
  attribute: string,
  value: string,
  reliability: Reliability,
  { normalizeSize }: Lexicon,
): Fact[] {
  const whole = normalizeSize(value);
  const sizes = whole ? [whole] : value.split(/[/()]/).flatMap((part) => normalizeSize(part) ?? []);
  return sizes.map((size) => ({ attribute, value: size, reliability }));
}

function knownFacts({ name, attribute, plain, reliability }: Field, value: string, goods: Goods): Fact[] {
  const { traits } = goods.all;
  if (YES.has(value) || NO.has(value)) {
    const named = labelFacts(name, { reliability: 3 }, goods).filter(
      (fact) => traits(fact.attribute).nature !== 'purpose',
    );
    return NO.has(value) ? named.map((fact) => ({ ...fact, denied: true })) : named;
  }
  if (attribute && traits(attribute).nature === 'sizing')
    return goods.known || plain ? sizeFacts(attribute, value, reliability, goods.all) : [];
  const source: Source = { reliability, attribute };
  const alone = labelFacts(value, source, goods);
  if (!goods.known || alone.length) return alone;
  // "Neck: Round" and "Pockets: 2" make sense only with their key.
  const withKey = labelFacts(`${value} ${name}`, source, goods);
  if (attribute) return withKey.filter((fact) => fact.attribute === attribute);
  return /^[1-9]$/.test(value) ? withKey : [];
}

/** The value as the shop writes it, under the shop's own name for the attribute. */
function ownFacts({ name, role, attribute, plain }: Field, value: string): Fact[] {
  const short =
    Math.max(name.length, value.length) <= MAX_NAME_LENGTH && value.split(' ').length <= MAX_VALUE_WORDS;
  const named = name !== '' && role !== 'type' && !RESERVED_ATTRIBUTES.has(name);
  if (!short || !named || DIMENSIONS_OR_ADDRESS.test(value)) return [];
  return [{ attribute: plain && attribute ? attribute : name, value, reliability: 3 }];
}

function fieldFacts(field: Field, text: string, goods: Goods, keepOwn: boolean): Fact[] {
  return valuesIn(text).flatMap((value) => {
    const known = knownFacts(field, value, goods);
    const understood = known.some((fact) => fact.attribute === field.attribute);
    const covered = understood && (field.plain || goods.known);
    return keepOwn && !covered ? [...known, ...ownFacts(field, value)] : known;
  });
}

const detailReadings = remembered<Fact[]>();
const optionReadings = remembered<Fact[]>();

/** What a `key: value` detail says. For goods that the lexicon doesn't know, the key is an attribute itself. */
export function detailFacts(key: string, text: string, goods: Goods): Fact[] {
  const field = fieldOf(key, goods.all);
  // A pack may have names for a length. Of other goods it is a dimension.
  const describes =
    field.role === 'trait' || field.role === 'type' || (field.role === 'measure' && goods.known);
  if (!describes) return [];
  if (text.length > MAX_FIELD_LENGTH) {
    return textFacts(
      readPassage(withoutOtherGoods(text, goods.all), goods.lexicon),
      { reliability: field.attribute ? 2 : 1 },
      goods,
    );
  }
  return detailReadings([goods.lexicon, goods.type ?? goods.known, key, text], () =>
    fieldFacts(field, text, goods, !goods.known),
  );
}

/** What a variant's option says. One that the lexicon cannot read is kept as written, since a shopper must choose it. */
export function optionFacts(key: string, text: string, [other, known]: readonly Goods[]): Fact[] {
  const field = fieldOf(key, known.all);
  const goods = field.attribute !== undefined && !field.name.includes(' ') ? known : other;
  // An option called "Title" or "Style" often holds a colour.
  const colors = () =>
    field.attribute
      ? []
      : labelFacts(text, { reliability: 3, label: true }, goods).filter(
          ({ attribute }) => goods.all.traits(attribute).nature === 'hue',
        );
  return optionReadings([goods.all, key, text], () => [...fieldFacts(field, text, goods, true), ...colors()]);
}
