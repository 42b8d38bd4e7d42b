import { WinnowError } from '../../../src/common/errors.ts';
import { AmbiguousFile } from '../../import/errors.ts';
import { LIMITS, megabytes, pastLimit } from '../../import/limits.ts';
import type { Job } from '../job.ts';
import { peekBytes, startsWith } from '../../../src/common/streams.ts';

const SAMPLE_BYTES = 1 << 16;
// Some releases of Node read Windows-1252 as Latin-1, which differs in just these 32 characters.
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const occurrences = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** The encoding that the first bytes give away, if they do. */
function evidentEncoding(head: Uint8Array): string | undefined {
  if (startsWith(head, [0xff, 0xfe, 0, 0]) || startsWith(head, [0, 0, 0xfe, 0xff])) {
    throw new WinnowError('The text is in UTF-32, which Winnow does not read. Save it as UTF-8.');
  }
  if (startsWith(head, [0xef, 0xbb, 0xbf])) return 'utf-8';
  if (startsWith(head, [0xff, 0xfe])) return 'utf-16le';
  if (startsWith(head, [0xfe, 0xff])) return 'utf-16be';
  const zeros = [0, 0];
  head.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (zeros[1] > head.length / 5 && zeros[0] < zeros[1] / 8) return 'utf-16le';
  if (zeros[0] > head.length / 5 && zeros[1] < zeros[0] / 8) return 'utf-16be';
  return undefined;
}

function declaredEncoding(head: Uint8Array): string | undefined {
  const label = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(String.fromCharCode(...head.subarray(0, 200)))?.[1];
  try {
    return label && !/^utf/i.test(label) ? new TextDecoder(label).encoding : undefined;
  } catch {
    return undefined;
  }
}

function guessEncoding(sample: Uint8Array, declared: string | undefined): string {
  const asUtf8 = new TextDecoder().decode(sample, { stream: true });
  if (occurrences(asUtf8, /\ufffd/g) <= occurrences(asUtf8, /[\x80-\ufffc]/g)) return 'utf-8';
  if (declared) return declared;
  // Western text has an accent here and there. Whole words of such bytes are another script.
  const asWestern = new TextDecoder('windows-1252').decode(sample);
  const foreign = occurrences(asWestern, /[\x80-\uffff]/g);
  const inRuns = asWestern.match(/[\x80-\uffff]{3,}/g)?.join('').length ?? 0;
  const binary = sample.some((byte) => byte < 8);
  if (binary || foreign < 8 || inRuns < foreign / 2) return 'windows-1252';
  throw new AmbiguousFile(
    { problem: 'The text is not in UTF-8, UTF-16 or Windows-1252.', setting: 'encoding' },
    'Name its encoding with --encoding (such as windows-1251, shift_jis or gbk), or save it as UTF-8.',
  );
}

async function* decodeAs(
  encoding: string,
  bytes: AsyncIterable<Uint8Array>,
  { report }: Job,
): AsyncGenerator<string> {
  if (encoding !== 'utf-8') report.form.add(encoding.replace('utf', 'UTF').replace('windows', 'Windows'));
  const decoder = new TextDecoder(encoding);
  const mended = (text: string) => {
    if (text.includes('\ufffd')) {
      report.notes.add(
        `Some characters are not valid ${encoding}, and show as \ufffd. If many do, name the encoding (--encoding).`,
      );
    }
    if (encoding !== 'windows-1252') return text;
    return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252_HIGH[character.charCodeAt(0) - 0x80]);
  };
  for await (const chunk of bytes) yield mended(decoder.decode(chunk, { stream: true }));
  yield mended(decoder.decode());
}

/** Plain ASCII reads the same in UTF-8 and Windows-1252, so the choice waits for the first byte that is not. */
async function* decodeAny(bytes: AsyncIterable<Uint8Array>, job: Job): AsyncGenerator<string> {
  const { head, all } = await peekBytes(bytes, 1024);
  const known = job.settings.encoding ?? evidentEncoding(head);
  if (known) return yield* decodeAs(known, all, job);
  const rest = all[Symbol.asyncIterator]();
  const ascii = new TextDecoder();
  for await (const chunk of { [Symbol.asyncIterator]: () => rest }) {
    const text = ascii.decode(chunk);
    if (text.length === chunk.length && !text.includes('\ufffd')) {
      yield text;
      continue;
    }
    async function* remaining() {
      yield chunk;
      yield* { [Symbol.asyncIterator]: () => rest };
    }
    const sample = await peekBytes(remaining(), chunk.length + SAMPLE_BYTES);
    return yield* decodeAs(guessEncoding(sample.head, declaredEncoding(head)), sample.all, job);
  }
}

/** The file's text, without a byte-order mark and with `\n` for every line ending. */
export async function* decodeText(bytes: AsyncIterable<Uint8Array>, job: Job): AsyncGenerator<string> {
  let length = 0;
  let held = '';
  for await (const chunk of decodeAny(bytes, job)) {
    length += chunk.length;
    if (length > LIMITS.bytes) throw pastLimit(`The file holds more than ${megabytes(LIMITS.bytes)}`);
    const text = held + chunk;
    // A line ending may go on in the next chunk.
    held = /\r{0,2}$/.exec(text.slice(-2))![0];
    const whole = text.slice(0, text.length - held.length).replace(/\r\r\n|\r\n?/g, '\n');
    if (whole) yield whole;
  }
  if (held) yield '\n';
}
