import { Unzip, UnzipInflate } from 'fflate';
import { WinnowError } from '../../../src/common/errors.ts';
import { formatCount } from '../../../src/common/format.ts';
import { cutShort } from '../../import/errors.ts';
import { checkInflation } from '../../../src/common/gzip.ts';
import { LIMITS, megabytes, pastLimit } from '../../import/limits.ts';
import { joinBytes, startsWith } from '../../../src/common/streams.ts';
import { hasCorruptEntry } from './zip-checksums.ts';

const SLICE_BYTES = 1 << 14;
const MAX_ENTRIES = 10_000;
/** The directory that ends an archive has this signature, at most a comment's length from the end. */
const END_RECORD = [0x50, 0x4b, 5, 6];
const END_BYTES = 65_557;

export const isZip = (head: Uint8Array): boolean => startsWith(head, [0x50, 0x4b, 3, 4]);

/** The wanted entries of an archive. Sizes are counted as they inflate, since the declared ones can lie. */
export async function unzip(
  stored: AsyncIterable<Uint8Array>,
  storedBytes: number,
  isWanted: (name: string) => boolean,
) {
  const entries = new Map<string, Uint8Array<ArrayBuffer>>();
  let [fed, inflated, seen, unfinished] = [0, 0, 0, 0];
  let fault: unknown;
  const archive = new Unzip((entry) => {
    seen++;
    const chunks: Uint8Array[] = [];
    const wanted = isWanted(entry.name);
    unfinished++;
    // An entry that is not started is buffered, so the unwanted ones are inflated too, and dropped.
    entry.ondata = (error, chunk, isLast) => {
      if (error) return void (fault ??= error);
      inflated += chunk.length;
      if (wanted) chunks.push(chunk);
      if (isLast) unfinished--;
      if (isLast && wanted) entries.set(entry.name, joinBytes(chunks.splice(0)));
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  const push = (bytes: Uint8Array, isLast: boolean) => {
    try {
      archive.push(bytes, isLast);
    } catch (error) {
      fault ??= error;
    }
  };

  let tail: Uint8Array = new Uint8Array();
  for await (const chunk of stored) {
    tail = joinBytes([tail, chunk]).subarray(-END_BYTES);
    for (let at = 0; at < chunk.length && !fault; at += SLICE_BYTES) {
      push(chunk.subarray(at, at + SLICE_BYTES), false);
      checkInflation(inflated, Math.min((fed += SLICE_BYTES), storedBytes));
      if (inflated > LIMITS.documentBytes)
        throw pastLimit(
          `The workbook or archive inflates to more than ${megabytes(LIMITS.documentBytes)}`,
          'Give it as CSV.',
        );
      if (seen > MAX_ENTRIES)
        throw pastLimit(
          `The archive holds more than ${formatCount(MAX_ENTRIES)} files`,
          'Give the export by itself.',
        );
    }
  }
  if (!tail.some((byte, at) => byte === END_RECORD[0] && startsWith(tail.subarray(at), END_RECORD)))
    throw cutShort('the end of its archive is missing');
  push(new Uint8Array(), true);
  if (fault || unfinished > 0 || hasCorruptEntry(entries, tail))
    throw new WinnowError('The workbook or archive is damaged or protected by a password. Save it again.');
  return entries;
}
