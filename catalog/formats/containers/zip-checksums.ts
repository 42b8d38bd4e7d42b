import { startsWith } from '../../../src/common/streams.ts';

const RECORD = { signature: [0x50, 0x4b, 1, 2], checksum: 16, nameLength: 28, name: 46 };
const POLYNOMIAL = 0xedb88320;

const REMAINDERS = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? POLYNOMIAL : 0);
  return remainder;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = REMAINDERS[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Whether an entry differs from its checksum in the directory at the archive's end. fflate checks none. */
export function hasCorruptEntry(entries: ReadonlyMap<string, Uint8Array>, tail: Uint8Array): boolean {
  const view = new DataView(tail.buffer, tail.byteOffset, tail.length);
  const listed = new Map<string, number>();
  for (let at = 0; at + RECORD.name <= tail.length; at++) {
    if (tail[at] !== RECORD.signature[0] || !startsWith(tail.subarray(at), RECORD.signature)) continue;
    const name = tail.subarray(at + RECORD.name).subarray(0, view.getUint16(at + RECORD.nameLength, true));
    listed.set(new TextDecoder().decode(name), view.getUint32(at + RECORD.checksum, true));
  }
  return [...entries].some(([name, bytes]) => listed.has(name) && listed.get(name) !== crc32(bytes));
}
