import { createLexicon } from '../../analysis/lexicon/lexicon.ts';
import { apparel } from '../index.ts';

export const lexicon = createLexicon([apparel]);
export const { ancestorsOf, isKindOf, relation } = lexicon;

export const isA = (value: string, general: string) =>
  isKindOf({ attribute: 'type', value }, { attribute: 'type', value: general });
