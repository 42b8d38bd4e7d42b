import { WinnowError } from '../../common/errors.ts';

export const STORAGE_FULL = 'This device’s storage is full. Free some space.';
export const STORAGE_DENIED =
  'This browser is not letting the shop store anything. Allow site data for it, or leave private browsing.';
const STORAGE_NEWER =
  'What is stored on this device was written by a newer version of this shop. Go online and reload to update.';

/** Why storage failed, and what to do about it. */
export function explainStorageFault(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return STORAGE_FULL;
  return name === 'VersionError' ? STORAGE_NEWER : STORAGE_DENIED;
}

/** A `catch` handler that rethrows a storage fault in plain words, after a sentence on what came of it. */
export function refuseFor(outcome: string): (cause: unknown) => never {
  return (cause) => {
    throw new WinnowError(`${outcome} ${explainStorageFault(cause)}`, { cause });
  };
}
