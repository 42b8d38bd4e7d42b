import { sha256 } from '@noble/hashes/sha2.js';
import { WinnowError } from '../src/common/errors.ts';
import { formatVersionOf } from './open.ts';

/** SQLite's header counts changes in two places, and asks only that they agree. Here they hold the file's checksum. */
const PLACES = [24, 92];
const LENGTH = 4;

function checksumOf(file: Uint8Array): Uint8Array {
  const [first, second] = PLACES;
  const rest = [
    file.subarray(0, first),
    file.subarray(first + LENGTH, second),
    file.subarray(second + LENGTH),
  ];
  return rest
    .reduce((hash, part) => hash.update(part), sha256.create())
    .digest()
    .subarray(0, LENGTH);
}

export function withChecksum(file: Uint8Array): Uint8Array {
  const checksum = checksumOf(file);
  for (const place of PLACES) file.set(checksum, place);
  return file;
}

/** Reads the whole file, which takes too long for each start but is worth it before a file is taken in or passed on. */
export function verifyChecksum(file: Uint8Array): void {
  // The first version has none. It is indexed again, which reads all that is kept of it.
  if (formatVersionOf(file) === 1 || checksumOf(file).every((byte, at) => file[PLACES[0] + at] === byte))
    return;
  throw new WinnowError('The catalog file is damaged (it fails its checksum). Download or build it again.');
}
