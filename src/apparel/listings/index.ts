import { sentenceRestFrom, type ListingReader } from '../../analysis/listing.ts';
import { listOf } from '../../analysis/lexicon/definitions.ts';
import cues from './data/cues.json';
import { describedKinds, pieceFacts } from './kinds.ts';
import { recognize } from './product-type.ts';
import { settle } from './settle.ts';

const MODEL_NOTE = new RegExp(cues.modelNote, 'gi');
/** From a heading over styling tips to the end of the paragraph. The capital after it shows it to be a heading. */
const TIPS_SECTION = new RegExp(
  String.raw`\b(?:${listOf(cues.tipHeadings).join('|')}):?\s+\p{Lu}\p{Ll}*\s+\p{Ll}.*`,
  'u',
);
const ADVICE = sentenceRestFrom(cues.otherGoods);

export const listings: ListingReader = {
  recognize,
  settle,
  // Some shops' titles are a style name, then the colour and the category: "Bella, Light Blue Shirt".
  splitTitle({ title, details, categories }) {
    const ending = `, ${details.Color} ${categories.at(-1)}`;
    return title.endsWith(ending)
      ? { styleName: title.slice(0, -ending.length), title: '' }
      : { styleName: '', title };
  },
  ownText: (text) => text.replace(TIPS_SECTION, '').replace(MODEL_NOTE, ' ').replace(ADVICE, ''),
  infer: ({ title, bullets, prose }, type, found) => [
    ...pieceFacts(type, [title, ...[...bullets, ...prose].slice(0, 1)]),
    ...describedKinds(type, found),
  ],
};
