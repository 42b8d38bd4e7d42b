import zlib from 'node:zlib';
import { isGzip } from '../common/decode.ts';
import { WinnowError } from '../common/errors.ts';

const MAX_INFLATED_BYTES = 2 ** 30;
export const SNIFFED_BYTES = 4096;
const SYSTEM_BYTE = 9;
const UNKNOWN_SYSTEM = 255;

/** The same bytes for the same input: the header holds no time, name or operating system. */
export function gzip(bytes: Uint8Array): Buffer {
  const packed = zlib.gzipSync(bytes);
  packed[SYSTEM_BYTE] = UNKNOWN_SYSTEM;
  return packed;
}

export function gunzipIfNeeded(bytes: Uint8Array, name: string): Uint8Array {
  if (!isGzip(bytes)) return bytes;
  try {
    return zlib.gunzipSync(bytes, { maxOutputLength: MAX_INFLATED_BYTES });
  } catch (error) {
    throw new WinnowError(
      error instanceof RangeError
        ? `${name} inflates to more than 1 GiB, which is more than Winnow takes. Use a smaller file.`
        : `${name} is a gzip file that is cut short or damaged. Download or export it again.`,
    );
  }
}

/** The start of a file's content, for telling what it is without inflating all of it. Empty if it is damaged. */
export function leadingBytes(bytes: Uint8Array): Uint8Array {
  const start = bytes.subarray(0, SNIFFED_BYTES);
  if (!isGzip(start)) return start;
  try {
    return zlib.gunzipSync(start, { finishFlush: zlib.constants.Z_SYNC_FLUSH });
  } catch {
    return new Uint8Array();
  }
}
