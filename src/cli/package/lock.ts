import fs from 'node:fs';
import path from 'node:path';

/** The holder renews its lock as it works. One that has not for this long has died. */
const STALE_MS = 60_000;
const RETRIES = { retries: 6000, factor: 1, minTimeout: 100 };

/** A Ctrl+C that was put off ends the process at the next turn of the event loop, before a waiting removal would run. */
function removeAtOnce(folder: string, done: (error?: unknown) => void): void {
  try {
    fs.rmdirSync(folder);
  } catch (error) {
    return done(error);
  }
  done();
}

/** Runs the work while no other process holds the same lock. */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  // Loaded late, as it handles signals from then on, and a busy thread would then seem deaf to Ctrl+C.
  const { lock } = await import('proper-lockfile');
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const release = await lock(file, {
    lockfilePath: file,
    realpath: false,
    stale: STALE_MS,
    retries: RETRIES,
    fs: { ...fs, rmdir: removeAtOnce },
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
