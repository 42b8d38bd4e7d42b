import path from 'node:path';
import type { Site } from '../../store/site.ts';
import type { Shell } from '../package/shell.ts';

/** The scripts that only a switched-on page loads, by the name that Vite starts their files with. */
const PAGES = { allowImport: ['ImportPage'], allowLab: ['LabPage', 'WhyThese'] };
/** A script lists here all that its lazy imports could need, so a name in it proves nothing. */
const PRELOAD_LIST = /\bm\.f=\[[^\]]*\]/;

const stemOf = (file: string) => path.basename(file).replace(/-[\w-]{8}\.\w+$/, '');

/** The shell's scripts and styles that nothing reaches but the pages that are switched off. */
export function unusedFiles(shell: Shell, switches: Pick<Site, keyof typeof PAGES>): string[] {
  const off = Object.entries(PAGES).flatMap(([name, pages]) =>
    switches[name as keyof typeof PAGES] ? [] : pages,
  );
  const scripts = [...shell.keys()].filter((file) => /^assets\/.*\.js$/.test(file));
  const reached = new Set(['index.html']);
  for (const file of reached) {
    const text = String(shell.get(file)).replace(PRELOAD_LIST, '');
    for (const script of scripts)
      if (!off.includes(stemOf(script)) && text.includes(path.basename(script))) reached.add(script);
  }
  const unused = scripts.filter((file) => !reached.has(file));
  const isNamedLike = (files: Iterable<string>, style: string) =>
    [...files].some((file) => stemOf(file) === stemOf(style));
  const styles = [...shell.keys()].filter(
    (file) => file.endsWith('.css') && isNamedLike(unused, file) && !isNamedLike(reached, file),
  );
  return [...unused, ...styles];
}
