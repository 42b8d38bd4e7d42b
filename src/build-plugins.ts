import type { Pack } from './analysis/pack.ts';
import { apparel } from './apparel/index.ts';
import { listings } from './apparel/listings/index.ts';
import { PACKS } from './plugins.ts';

/** The packs with their code for reading listings, which is kept out of a shopper's download. */
export const BUILD_PACKS: readonly Pack[] = PACKS.map((pack) =>
  pack === apparel ? { ...pack, listings } : pack,
);
