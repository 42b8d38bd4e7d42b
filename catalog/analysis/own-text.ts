import type { Fact, Mention } from '../../src/analysis/concept.ts';
import type { Lexicon } from '../../src/analysis/lexicon/lexicon.ts';
import { sentenceRestFrom } from '../../src/analysis/listing.ts';
import { readPassage, type Passage } from '../../src/analysis/passage.ts';
import type { Product } from '../../src/analysis/product.ts';
import { isSurface } from '../../src/analysis/traits.ts';
import { commonType, hasPiece, isFamily } from '../../src/analysis/wholes.ts';
import { remembered } from '../../src/common/remembered.ts';
import cues from './data/cues.json';
import { roleOf, valuesIn } from './fields.ts';

const ABOUT_OTHER_GOODS = sentenceRestFrom(cues.otherGoods);

/** The text without its advice and cross-selling, which name other goods. */
export function withoutOtherGoods(text: string, { packs }: Lexicon): string {
  return packs
    .reduce((rest, { listings }) => listings?.ownText?.(rest) ?? rest, text)
    .replace(ABOUT_OTHER_GOODS, '');
}

/** The product without the prose that is about other items. */
export function ownText(product: Product, lexicon: Lexicon): Product {
  const description = product.description
    .map((text) => withoutOtherGoods(text, lexicon))
    .filter((text) => /[\p{L}\p{N}]/u.test(text));
  return product.description.length ? { ...product, description } : product;
}

export function withoutTags(product: Product, tags: readonly string[]): Product {
  if (!tags.length) return product;
  const kept = (text: string) =>
    valuesIn(text)
      .filter((tag) => !tags.includes(tag))
      .join(', ');
  const cells = Object.entries(product.details).map(([key, text]) => [
    key,
    roleOf(key) === 'tags' ? kept(text) : text,
  ]);
  return { ...product, details: Object.fromEntries(cells) as Product['details'] };
}

/** The type that a name ends in, before any comma or bracket. */
export function headType({ text, tokens, mentions }: Passage): Mention | undefined {
  const cut = text.search(/[,(|]| [-–—] | (?:with|for) /);
  const end = tokens.filter(({ start }) => cut < 0 || start < cut).length;
  return mentions.find(
    ({ attribute, to, ambiguous }) => attribute === 'type' && to === end && (!ambiguous || end > 1),
  );
}

const tagPassages = remembered<Passage>();

/**
 * Shops tag a product with all that its photo shows. A tag is about another item if it names a type of another family,
 * or gives the colour, material or pattern of a rival type, and the title does not name it.
 */
export function isAboutOtherItem(tag: string, types: readonly Fact[], title: Passage): boolean {
  const { lexicon } = title;
  const passage = tagPassages([lexicon, tag], () => readPassage(tag, lexicon));
  const head = headType(passage);
  const own = types.filter(lexicon.isBuiltInConcept);
  if (!head || !own.length) return false;
  const described = passage.mentions.some(
    ({ attribute, to }) => to <= head.from && isSurface(lexicon.traits(attribute).nature),
  );
  if (!described && (head.ambiguous || lexicon.isMarked(head, 'use') || lexicon.isMarked(head, 'department')))
    return false;
  if (title.tokens.some(({ term }) => term === passage.tokens[head.to - 1].term)) return false;
  return own.every(
    (type) =>
      lexicon.relation(head, type) === 'rival' &&
      !hasPiece(type.value, head.value, lexicon) &&
      (described || !isFamily(commonType(type.value, head.value, lexicon), lexicon)),
  );
}
