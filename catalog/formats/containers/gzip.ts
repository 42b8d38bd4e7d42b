import { messageOf, WinnowError } from '../../../src/common/errors.ts';
import { cutShort } from '../../import/errors.ts';
import { checkInflation } from '../../import/limits.ts';

// A slice inflates to at most a thousand times its size, which bounds what is in memory at once.
const SLICE_BYTES = 1 << 14;

function gzipFault(error: unknown): WinnowError {
  const cause = `${messageOf(error)} ${error instanceof Error ? messageOf(error.cause) : ''}`;
  if (/unexpected end|truncated|incomplete/i.test(cause)) return cutShort('its gzip data ends too early');
  return new WinnowError(
    'The gzip data is damaged or cut short. Download the file again, or give it uncompressed.',
  );
}

/** Uses the platform's own gzip, which checks the checksum. */
export async function* gunzip(
  stored: AsyncIterable<Uint8Array>,
  storedBytes: number,
): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  const reader = readable.getReader();
  let sourceFault: unknown;
  let fed = 0;

  async function feed(): Promise<void> {
    // A refused write shows as a failed read, so it only has to end the feeding.
    const accepted = (writing: Promise<void>) =>
      writing.then(
        () => true,
        () => false,
      );
    for await (const chunk of stored) {
      for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
        const slice = new Uint8Array(chunk.subarray(at, at + SLICE_BYTES));
        fed += slice.length;
        if (!(await accepted(writer.write(slice)))) return;
      }
    }
    await accepted(writer.close());
  }
  const stop = () => reader.cancel().catch(() => undefined);
  feed().catch((error: unknown) => {
    sourceFault = error;
    return stop();
  });

  try {
    for (let inflated = 0; ;) {
      const { done, value } = await reader.read().catch((error: unknown) => {
        throw sourceFault ?? gzipFault(error);
      });
      if (sourceFault) throw sourceFault;
      if (done) return;
      const chunk = value as Uint8Array;
      inflated += chunk.length;
      checkInflation(inflated, fed, storedBytes);
      yield chunk;
    }
  } finally {
    await stop();
  }
}
