import { messageOf, WinnowError } from './errors.ts';
import { joinBytes } from './streams.ts';

/** Real files inflate 5 to 50 times. Small ones may go past the ratio, as they cost little. */
const INFLATION = { ratio: 400, freeBytes: 50e6 };
/** A slice inflates to at most a thousand times its size, which bounds what is in memory at once. */
const SLICE_BYTES = 1 << 14;

export const isGzip = ([first, second]: Uint8Array): boolean => first === 0x1f && second === 0x8b;

export function checkInflation(inflatedBytes: number, storedBytes: number): void {
  if (inflatedBytes <= Math.max(INFLATION.freeBytes, storedBytes * INFLATION.ratio)) return;
  throw new WinnowError(
    `The file inflates to more than ${INFLATION.ratio} times its size, which is past Winnow's limit. If it is sound, give it uncompressed.`,
  );
}

/** `fileBytes` is the size of the outermost file, where it is known. It catches a bomb inside a bomb. */
export async function* gunzip(
  stored: AsyncIterable<Uint8Array> | Uint8Array[],
  fileBytes = 0,
): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let [fed, inflated] = [0, 0];
  let sourceFault: unknown;

  // A refused write shows as a failed read, so it only has to end the feeding.
  async function feed(): Promise<void> {
    for await (const chunk of stored) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        const slice = new Uint8Array(chunk.subarray(at, at + SLICE_BYTES));
        fed += slice.length;
        if (await writer.write(slice).catch(() => 'refused')) return;
      }
    }
    await writer.close().catch(() => {});
  }
  const stop = () => reader.cancel().catch(() => {});
  feed().catch((error: unknown) => ((sourceFault = error), stop()));

  try {
    for (;;) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        throw (
          sourceFault ??
          new WinnowError('This is a damaged gzip file, or one cut short. Download or export it again.', {
            cause: error,
          })
        );
      });
      if (sourceFault) throw sourceFault;
      if (done) return;
      checkInflation((inflated += (value as Uint8Array).length), Math.min(fed, fileBytes || fed));
      yield value as Uint8Array;
    }
  } finally {
    await stop();
  }
}

/** A whole file's contents, inflated if it is gzipped. `name` names it in errors. */
export async function gunzipIfNeeded<Bytes extends Uint8Array>(bytes: Bytes, name: string) {
  if (!isGzip(bytes)) return bytes;
  const chunks: Uint8Array[] = [];
  try {
    for await (const chunk of gunzip([bytes])) chunks.push(chunk);
  } catch (cause) {
    throw new WinnowError(`${name}: ${messageOf(cause)}`, { cause });
  }
  return joinBytes(chunks);
}
