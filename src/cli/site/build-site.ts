import { type Site, SITE_FILE, SITE_FORMAT_VERSION } from '../../store/site.ts';
import { loadSqlite } from '../../store/sqlite.ts';
import { readBytes, shortHash } from '../files.ts';
import { inPackage, NOTICES_FILE } from '../package/root.ts';
import { ensureShell } from '../package/shell.ts';
import { gatherPhotos } from '../photos/gather.ts';
import type { Photo } from '../photos/photo.ts';
import type { Settings } from '../settings/settings.ts';
import { catalogBytes } from '../source/open.ts';
import { readSource } from '../source/read.ts';
import { brandedFiles } from './branding.ts';
import { addCatalogParts } from './catalog-parts.ts';
import type { BrandedFiles } from './icons.ts';
import { unusedFiles } from './left-out.ts';
import { checkOutputFolder, publish, type SiteFiles } from './output-folder.ts';

const DEFAULT_NAME = 'Winnow';
const WIDGET = 'widget.js';
const SERVICE_WORKER = 'sw.js';

function addPhotos(files: SiteFiles, photos: Photo[]): string | null {
  if (photos.length === 0) return null;
  for (const { file, content } of photos) files.set(file, content);
  const list = JSON.stringify(photos.map(({ file, bytes }) => ({ file, bytes })));
  const listFile = `photos/list-${shortHash(list)}.json`;
  files.set(listFile, list);
  return listFile;
}

/** A browser looks for an update by comparing this script, so a new name, logo or colour must change its bytes. */
function serviceWorker(script: Buffer, precached: BrandedFiles, leftOut: string[]): string {
  const entries = [...precached].map(([url, content]) => ({ url, revision: shortHash(content) }));
  return `self.WINNOW_SITE_FILES = ${JSON.stringify(entries)};\nself.WINNOW_LEFT_OUT = ${JSON.stringify(leftOut)};\n${script}`;
}

/** All the files of a site. The same input gives the same files. */
export async function composeSite(
  settings: Settings & { out: string },
): Promise<{ site: Site; files: SiteFiles }> {
  const { name = DEFAULT_NAME, accent } = settings;
  const sqlite = await loadSqlite();
  const source = await readSource(sqlite, settings);
  const shell = await ensureShell();
  const branded = await brandedFiles(shell, { name, accent, logo: settings.logo });
  branded.files.set(NOTICES_FILE, readBytes(inPackage(NOTICES_FILE)));

  const products = source.products();
  const { photos, changed } = await gatherPhotos(products, source.runs, settings);
  const bytes = await catalogBytes(
    sqlite,
    changed ? { ...source, products: () => products, built: undefined } : source,
  );
  source.built?.catalog.close();

  const { allowImport = source.demo, allowLab = source.demo } = settings;
  const leftOut = unusedFiles(shell, { allowImport, allowLab });
  const files: SiteFiles = new Map(
    [...shell].filter(
      ([file]) => file !== SERVICE_WORKER && !branded.files.has(file) && !leftOut.includes(file),
    ),
  );
  const site: Site = {
    version: SITE_FORMAT_VERSION,
    name,
    logo: branded.logo,
    accent: accent ?? null,
    demo: source.demo,
    allowImport,
    allowLab,
    catalog: await addCatalogParts(files, sqlite, bytes, products.length),
    photos: addPhotos(files, photos),
  };
  for (const [file, content] of branded.files) files.set(file, content);
  files.set(
    WIDGET,
    `const WINNOW_SHOP = ${JSON.stringify({ name, accent: site.accent })};\n${shell.get(WIDGET)}`,
  );
  files.set(SITE_FILE, JSON.stringify(site, null, 2));
  files.set(SERVICE_WORKER, serviceWorker(shell.get(SERVICE_WORKER)!, branded.files, leftOut));
  return { site, files };
}

export async function buildSite(settings: Settings & { out: string }): Promise<Site> {
  checkOutputFolder(settings.out, settings.catalog);
  const { site, files } = await composeSite(settings);
  await publish(settings.out, files);
  return site;
}
