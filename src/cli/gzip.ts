import { gzipSync } from 'node:zlib';

const SYSTEM_BYTE = 9;
const UNKNOWN_SYSTEM = 255;

/** The same bytes for the same input: the header holds no time, name or operating system. */
export function gzip(bytes: Uint8Array): Buffer {
  const packed = gzipSync(bytes);
  packed[SYSTEM_BYTE] = UNKNOWN_SYSTEM;
  return packed;
}
