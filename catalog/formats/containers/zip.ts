import { WinnowError } from '../../../src/common/errors.ts';
import { formatCount } from '../../../src/common/format.ts';
import { checkInflation } from '../../../src/common/gzip.ts';
import { joinBytes, startsWith } from '../../../src/common/streams.ts';
import { LIMITS, megabytes, pastLimit } from '../../import/limits.ts';

const MAX_ENTRIES = 10_000;

export const isZip = (head: Uint8Array): boolean => startsWith(head, [0x50, 0x4b, 3, 4]);

/** The wanted entries of an archive. The library holds each to its declared size and checksum. */
export async function unzip(
  stored: AsyncIterable<Uint8Array>,
  storedBytes: number,
  isWanted: (name: string) => boolean,
): Promise<Map<string, Uint8Array>> {
  const { ZipReader, Uint8ArrayReader, Uint8ArrayWriter } =
    await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const chunks: Uint8Array[] = [];
  for await (const chunk of stored) chunks.push(chunk);
  const bytes = joinBytes(chunks);
  const archive = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const damaged = (cause: unknown): never => {
    const problem =
      'The workbook or archive is damaged, cut short or protected by a password. Save it again.';
    throw new WinnowError(problem, { cause });
  };
  const listed = await archive.getEntries().catch(damaged);
  if (listed.length > MAX_ENTRIES)
    throw pastLimit(
      `The archive holds more than ${formatCount(MAX_ENTRIES)} files`,
      'Give the export by itself.',
    );
  const wanted = listed.filter((entry) => !entry.directory).filter(({ filename }) => isWanted(filename));
  const inflated = wanted.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  checkInflation(inflated, Math.min(bytes.length, storedBytes || Infinity));
  if (inflated > LIMITS.documentBytes)
    throw pastLimit(
      `The workbook or archive inflates to more than ${megabytes(LIMITS.documentBytes)}`,
      'Give it as CSV.',
    );
  const entries = new Map<string, Uint8Array>();
  for (const entry of wanted)
    entries.set(entry.filename, await entry.getData(new Uint8ArrayWriter()).catch(damaged));
  return entries;
}
