import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { decodeJsonText } from '../common/decode.ts';
import { messageOf, WinnowError } from '../common/errors.ts';
import { gunzipIfNeeded } from '../common/gzip.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the path.',
  ENOTDIR: 'part of that path is a file, not a folder. Check the path.',
  EEXIST: 'part of that path is a file, not a folder. Check the path.',
  EISDIR: 'it is a folder. Name a file.',
  EACCES: 'permission was denied. Change its permissions or choose another place.',
  EPERM: 'permission was denied. Change its permissions or choose another place.',
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space and try again.',
  EDQUOT: 'the disk quota is used up. Free some space and try again.',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one.',
  ELOOP: 'its symbolic links go round in a circle. Check the path.',
  ERR_FS_FILE_TOO_LARGE: 'it is over 2 GiB. Split it into several files.',
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** Runs file work, and turns a fault of the system's into a message that the user can act on. */
export function withPlainErrors<T>(verb: 'read' | 'write', file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    throw new WinnowError(`Cannot ${verb} ${file}: ${CAUSES[code] ?? messageOf(error)}`, { cause: error });
  }
}

export function readBytes(file: string): Buffer<ArrayBuffer> {
  return withPlainErrors('read', file, () => fs.readFileSync(file));
}

/** JSON or JSON Lines text, gzipped or not. */
export async function readTextFile(file: string): Promise<string> {
  return decodeJsonText(await gunzipIfNeeded(readBytes(file), file), file);
}

export function readJsonFile(file: string): unknown {
  const text = decodeJsonText(readBytes(file), file);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, ' ');
    throw new WinnowError(`${file} is not valid JSON: ${cause}. Mend it and try again.`);
  }
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Puts off Ctrl+C until synchronous work has ended, so that it leaves nothing half done. */
export function uninterrupted<T>(work: () => T): T {
  const release = () => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
  const stop = (signal: NodeJS.Signals) => (release(), process.kill(process.pid, signal));
  process.setMaxListeners(0);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    return work();
  } finally {
    // A signal that came meanwhile is handled in the turn of the event loop between these two.
    setImmediate(() => setImmediate(release));
  }
}

/** Tries the folder, or the nearest above it that exists: its permissions do not tell of a read-only disk. */
export function checkWritable(folder: string, name = folder): void {
  withPlainErrors('write', name, () => {
    let existing = path.resolve(folder);
    while (!fs.statSync(existing, { throwIfNoEntry: false })) existing = path.dirname(existing);
    fs.rmdirSync(fs.mkdtempSync(path.join(existing, '.winnow-')));
  });
}

/** Refuses, before any long work, an output that cannot be written or would overwrite one of the inputs. */
export function checkOutputFile(file: string, inputs: readonly string[]): void {
  const identify = (name: string) => {
    const stats = withPlainErrors(name === file ? 'write' : 'read', name, () =>
      fs.statSync(name, { throwIfNoEntry: false, bigint: true }),
    );
    return (
      stats && { isFile: stats.isFile(), isFolder: stats.isDirectory(), id: `${stats.dev}:${stats.ino}` }
    );
  };
  const output = identify(file);
  if (output?.isFolder) throw new WinnowError(`Cannot write ${file}: ${CAUSES.EISDIR}`);
  if (output && inputs.some((input) => identify(input)?.id === output.id)) {
    throw new WinnowError(`${file} is also the input, and would be lost. Give --out another name.`);
  }
  if (!output || output.isFile) checkWritable(path.dirname(output ? fs.realpathSync(file) : file), file);
}

/** The file is either as it was or whole and new, even if the disk fills or the process is killed. */
export function writeFileAtomically(file: string, data: Uint8Array | string): void {
  withPlainErrors('write', file, () => {
    const existing = fs.statSync(file, { throwIfNoEntry: false });
    // A rename would replace a pipe or a device such as /dev/null, not write to it.
    if (existing && !existing.isFile()) return fs.writeFileSync(file, data);
    const target = existing ? fs.realpathSync(file) : file;
    const draft = path.join(path.dirname(target), `.${randomUUID()}.tmp`);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    uninterrupted(() => {
      try {
        fs.writeFileSync(draft, data, { flush: true });
        fs.renameSync(draft, target);
      } finally {
        fs.rmSync(draft, { force: true });
      }
    });
  });
}

/** Everything under a folder that is not itself a folder, as sorted relative paths with `/`. Links are not followed. */
export function listFiles(folder: string): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
        : entry.name,
    )
    .sort();
}

export function sha256(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}

/** For a file name that changes whenever the content does. */
export function shortHash(data: Uint8Array | string): string {
  return sha256(data).slice(0, 20);
}
