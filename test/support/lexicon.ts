import { define } from '../../src/analysis/lexicon/definitions.ts';
import { createLexicon } from '../../src/analysis/lexicon/lexicon.ts';
import { PACKS } from '../../src/plugins.ts';

export const lexicon = createLexicon(PACKS);
export const DEFINITIONS = define(PACKS).concepts;
