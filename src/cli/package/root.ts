import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  const found = fs.existsSync(path.join(folder, 'package.json')) || folder === path.dirname(folder);
  return found ? folder : findRoot(path.dirname(folder));
}

/** The checkout or the installed package, whichever this code runs from. */
export const PACKAGE_ROOT = findRoot(path.dirname(fileURLToPath(import.meta.url)));

export const inPackage = (...parts: string[]): string => path.join(PACKAGE_ROOT, ...parts);

/** An installed package has no sources, only what was built from them. */
export const IS_CHECKOUT = fs.existsSync(inPackage('vite.config.ts'));

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';
