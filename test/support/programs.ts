import path from 'node:path';
import { inject } from 'vitest';

/** A program that `programs-setup.ts` has bundled from the sources for this run. */
export const bundled = (name) => path.join(inject('programFolder' as never), `${name}.js`);
