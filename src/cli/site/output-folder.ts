import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { WinnowError } from '../../common/errors.ts';
import { checkWritable, listFiles, uninterrupted, withPlainErrors } from '../files.ts';
import { withLock } from '../package/lock.ts';
import { shortList } from '../terminal.ts';

/** By path within the site, in the order that they go live: a file comes after those that it refers to. */
export type SiteFiles = Map<string, Uint8Array | string | { copyOf: string }>;

/** Lists what a build wrote, so that the next one deletes nothing else. */
const RECORD_FILE = '.winnow-build.json';
const RECORD_VERSION = 1;
const recordSchema = v.object({ version: v.number(), files: v.optional(v.array(v.string()), []) });
const DRAFT = '.winnow-draft';
const LOCK = '.winnow-lock';
/** What hosts, Git and file managers keep at the root of a site. */
const OF_A_HOST =
  /^(?:\..*|CNAME|_headers|_redirects|robots\.txt|404\.html|README\.md|LICENSE|netlify\.toml|vercel\.json|Thumbs\.db|desktop\.ini)$/;

function recordedFiles(folder: string): Set<string> {
  let record;
  try {
    record = v.parse(recordSchema, JSON.parse(fs.readFileSync(path.join(folder, RECORD_FILE), 'utf8')));
  } catch {
    return new Set();
  }
  if (record.version > RECORD_VERSION) {
    throw new WinnowError(`${folder} was built by a newer Winnow. Update Winnow, or choose another --out.`);
  }
  return new Set([...record.files, RECORD_FILE]);
}

function refuse(folder: string, problem: string, files: string[]): never {
  throw new WinnowError(
    `${folder} ${problem}, so it was left as it is:\n${shortList(files, 5)}\nMove them away, or give --out a new or empty folder.`,
  );
}

/** The files of an earlier build in the folder. One that holds no build may hold only a host's own files. */
function earlierFiles(folder: string): string[] {
  const recorded = recordedFiles(folder);
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  const present = entries.flatMap((entry) =>
    entry.isDirectory() && !OF_A_HOST.test(entry.name)
      ? listFiles(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
      : entry.name,
  );
  const isOwn = (file: string) => recorded.has(file) || file.endsWith(DRAFT);
  const foreign = present.filter((file) => !isOwn(file) && !OF_A_HOST.test(file));
  if (recorded.size === 0 && foreign.length > 0)
    refuse(folder, 'holds files that Winnow did not write, and no earlier build', foreign.sort());
  return present.filter(isOwn);
}

/** Refuses, before any long work, a folder that cannot take the site, or that would publish an export with it. */
export function checkOutputFolder(folder: string, exports: readonly string[] = []): void {
  withPlainErrors('write', folder, () => {
    const stats = fs.statSync(folder, { throwIfNoEntry: false });
    if (stats && !stats.isDirectory())
      throw new WinnowError(`${folder} is a file. Give --out a new or empty folder.`);
    checkWritable(folder);
    if (!stats) return;
    const own = earlierFiles(folder);
    const inside = exports
      .map((file) => path.relative(folder, file).replaceAll(path.sep, '/'))
      .filter((file) => !file.startsWith('../') && !path.isAbsolute(file) && !own.includes(file));
    if (inside.length > 0) refuse(folder, 'holds exports, which would be public', inside);
  });
}

function recordOf(files: Iterable<string>): string {
  return JSON.stringify({ version: RECORD_VERSION, files: [...new Set(files)].sort() });
}

function writeDrafts(folder: string, files: SiteFiles): void {
  const made: string[] = [];
  try {
    for (const [file, content] of files) {
      const draft = path.join(folder, file + DRAFT);
      const newFolder = fs.mkdirSync(path.dirname(draft), { recursive: true });
      made.push(newFolder ?? draft);
      // Read and written, not copied, so that a private or read-only photo's permissions stay behind.
      const data =
        typeof content === 'object' && 'copyOf' in content ? fs.readFileSync(content.copyOf) : content;
      fs.rmSync(draft, { force: true });
      fs.writeFileSync(draft, data);
    }
  } catch (error) {
    for (const entry of made) fs.rmSync(entry, { recursive: true, force: true });
    throw error;
  }
}

function removeFiles(folder: string, files: string[]): void {
  for (const file of files) fs.rmSync(path.join(folder, file), { force: true });
  for (const parent of new Set(files.map((file) => path.join(folder, path.dirname(file))))) {
    if (fs.readdirSync(parent).length === 0) fs.rmdirSync(parent);
  }
}

/**
 * Nothing of an earlier build changes until every new file is on the disk; then each is renamed into place.
 * The folder itself stays, since it may be a mount point, a link or the root of a running server.
 */
function replaceFiles(folder: string, files: SiteFiles): void {
  const earlier = new Set(earlierFiles(folder));
  const isForeign = (file: string) => {
    const stats = fs.lstatSync(path.join(folder, file), { throwIfNoEntry: false });
    return stats !== undefined && !earlier.has(file);
  };
  const taken = [...files.keys()].filter(isForeign);
  if (taken.length > 0)
    refuse(folder, 'holds files that Winnow did not write, under names that the site needs', taken);
  const goLive = (file: string) => fs.renameSync(path.join(folder, file + DRAFT), path.join(folder, file));
  // Until the old files are gone the record names both sets, in case the process is killed on the way.
  const drafts: SiteFiles = new Map([[RECORD_FILE, recordOf([...earlier, ...files.keys()])], ...files]);
  writeDrafts(folder, drafts);
  for (const file of drafts.keys()) goLive(file);
  removeFiles(
    folder,
    [...earlier].filter((file) => !drafts.has(file)),
  );
  writeDrafts(folder, new Map([[RECORD_FILE, recordOf(files.keys())]]));
  goLive(RECORD_FILE);
}

/** Of two builds into one folder the second waits, so that the site is wholly one or the other. */
export async function publish(folder: string, files: SiteFiles): Promise<void> {
  checkOutputFolder(folder);
  const made = withPlainErrors('write', folder, () => fs.mkdirSync(folder, { recursive: true }));
  try {
    await withLock(path.join(folder, LOCK), async () =>
      withPlainErrors('write', folder, () => uninterrupted(() => replaceFiles(folder, files))),
    );
  } catch (error) {
    if (made && listFiles(made).length === 0) fs.rmSync(made, { recursive: true });
    throw error;
  }
}
