import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../files.ts';

const RETRY_MS = 100;
/** No holder works for this long, so such a lock was left by a process whose id has since been reused. */
const ABANDONED_AFTER_MS = 10 * 60_000;

function isAbandoned(file: string): boolean {
  try {
    if (Date.now() - fs.statSync(file).mtimeMs > ABANDONED_AFTER_MS) return true;
    const holder = Number(fs.readFileSync(file, 'utf8'));
    // Signal 0 only asks whether the process exists.
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

function take(file: string): boolean {
  try {
    fs.writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    if (isAbandoned(file)) fs.rmSync(file, { force: true });
    return false;
  }
}

/** Runs the work while no other process holds the same lock file. */
export async function withLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  while (!take(file)) await sleep(RETRY_MS);
  try {
    return await work();
  } finally {
    fs.rmSync(file, { force: true });
  }
}
