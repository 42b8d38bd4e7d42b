import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { WinnowError } from '../../common/errors.ts';
import { listFiles, withPlainErrors } from '../files.ts';
import { shortList } from '../terminal.ts';

/** By path within the site, in the order that they go live: a file comes after those that it refers to. */
export type SiteFiles = Map<string, Uint8Array | string | { copyOf: string }>;

/** Lists what a build wrote, so that the next one deletes nothing else. */
const RECORD_FILE = '.winnow-build.json';
const RECORD_VERSION = 1;
const recordSchema = v.object({ version: v.number(), files: v.optional(v.array(v.string()), []) });
const DRAFT = '.winnow-draft';
const LEFT_BY_FILE_MANAGERS = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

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

/** The files of an earlier build in the folder. Throws if it holds anything else. */
export function checkOutputFolder(folder: string): string[] {
  return withPlainErrors('write', folder, () => {
    const stats = fs.statSync(folder, { throwIfNoEntry: false });
    if (!stats) return [];
    if (!stats.isDirectory()) throw new WinnowError(`${folder} is a file. Give --out a new or empty folder.`);
    const recorded = recordedFiles(folder);
    const present = listFiles(folder).filter((file) => !LEFT_BY_FILE_MANAGERS.has(path.basename(file)));
    const foreign = present.filter((file) => !recorded.has(file) && !file.endsWith(DRAFT));
    if (foreign.length === 0) return present;
    throw new WinnowError(
      `${folder} holds files that Winnow did not write, so it was left as it is:\n${shortList(foreign, 5)}\n` +
        'Move them away, or give --out a new or empty folder.',
    );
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
export function publish(folder: string, files: SiteFiles): void {
  const earlier = checkOutputFolder(folder);
  const goLive = (file: string) => fs.renameSync(path.join(folder, file + DRAFT), path.join(folder, file));
  withPlainErrors('write', folder, () => {
    // Until the old files are gone the record names both sets, in case the process is killed on the way.
    const drafts: SiteFiles = new Map([[RECORD_FILE, recordOf([...earlier, ...files.keys()])], ...files]);
    writeDrafts(folder, drafts);
    for (const file of drafts.keys()) goLive(file);
    removeFiles(
      folder,
      earlier.filter((file) => !drafts.has(file)),
    );
    writeDrafts(folder, new Map([[RECORD_FILE, recordOf(files.keys())]]));
    goLive(RECORD_FILE);
  });
}
