import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { peek, peekBytes } from '../../../src/common/streams.ts';
import { AmbiguousFile, quoted } from '../../import/errors.ts';
import { LIMITS, megabytes, pastLimit } from '../../import/limits.ts';
import western from '../data/not-western.json';
import type { Job } from '../job.ts';

const SAMPLE_BYTES = 1 << 16;
const NOT_WESTERN = new RegExp(Object.values(western).join('|'), 'u');
const ODD_WORDS_ALLOWED = 0.2;

/** By its byte-order mark, the zero bytes of UTF-16, or the owner's word. */
function statedEncoding(head: Uint8Array, { settings }: Job): string | undefined {
  const wide = head[1] === 0 && head[3] === 0 ? 'utf-16le' : head[0] === 0 && head[2] === 0 && 'utf-16be';
  return settings.encoding ?? getBOMEncoding(head) ?? (wide || undefined);
}

/** UTF-8, unless most of what is not ASCII is invalid in it. Then what an XML declaration says, or Windows-1252. */
function encodingOf(sample: Uint8Array, start: string): string {
  const foreign = new TextDecoder().decode(sample, { stream: true }).replace(/[\0-\x7f]+/g, '');
  const isValid = decodes(new TextDecoder('utf-8', { fatal: true }), sample);
  if (isValid || foreign.replaceAll('\ufffd', '').length >= foreign.length / 2) return 'utf-8';
  const declared = /^<\?xml[^>]*encoding=["']((?:windows|iso|koi|shift|euc|gb|big)[\w-]+)/i.exec(start)?.[1];
  return declared ?? 'unstated';
}

function decodes(strict: InstanceType<typeof TextDecoder>, bytes: Uint8Array): boolean {
  try {
    strict.decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

function unknownEncoding(problem: string): AmbiguousFile {
  return new AmbiguousFile(
    { problem, setting: 'encoding' },
    'Save it as UTF-8, or name its encoding with --encoding (such as windows-1250, windows-1251, shift_jis or windows-1252).',
  );
}

/** Every byte is valid in Windows-1252, so only the words can show that a file is in something else. */
function checkWestern(text: string, counts: { words: number; odd: string[] }): void {
  const words = text.split(/[^A-Za-z\x80-\uffff]+|[\xa0’‘“”„–—…•]/).filter((word) => /[^\0-\x7f]/.test(word));
  counts.words += words.length;
  for (const word of words) if (NOT_WESTERN.test(word)) counts.odd.push(word);
}

async function* decodeAs(label: string, bytes: AsyncIterable<Uint8Array>, job: Job): AsyncGenerator<string> {
  const isAssumed = label === 'unstated';
  const { encoding } = new TextDecoder(isAssumed ? 'windows-1252' : label);
  const [decoder, strict] = [false, true].map((fatal) => new TextDecoder(encoding, { fatal }));
  const counts = { words: 0, odd: [] as string[] };
  if (encoding !== 'utf-8') job.report.form.add(encoding.replace('utf', 'UTF').replace('windows', 'Windows'));
  for await (const chunk of bytes) {
    const text = decoder.decode(chunk, { stream: true });
    // A zero byte shows that this is no text at all, which the next step tells.
    if (isAssumed && !chunk.includes(0)) checkWestern(text, counts);
    else if (!decodes(strict, chunk)) {
      job.report.notes.add(
        `Some characters are not valid ${encoding}, and show as \ufffd. If many do, name the encoding (--encoding).`,
      );
    }
    yield text;
  }
  if (counts.odd.length > counts.words * ODD_WORDS_ALLOWED) {
    throw unknownEncoding(
      `The text is not UTF-8, and read as Windows-1252 it has words such as ${quoted(counts.odd[0])}.`,
    );
  }
  yield decoder.decode();
}

/** Plain ASCII reads the same in all the usual encodings, so the choice waits for the first byte that is not. */
async function* decodeAny(bytes: AsyncIterable<Uint8Array>, job: Job): AsyncGenerator<string> {
  const { head, all } = await peekBytes(bytes, 200);
  if (head[2] === 0 && head[3] === 0 && getBOMEncoding(head))
    throw unknownEncoding('The text is in UTF-32, which Winnow does not read.');
  const stated = statedEncoding(head, job);
  if (stated) return yield* decodeAs(stated, all, job);
  const ascii = new TextDecoder();
  const rest = all[Symbol.asyncIterator]();
  for (;;) {
    const ahead = await peek({ [Symbol.asyncIterator]: () => rest }, SAMPLE_BYTES, (chunk) => chunk.length);
    if (ahead.head.length === 0) return;
    const texts = ahead.head.map((chunk) => ascii.decode(chunk));
    if (texts.some((text) => /[^\0-\x7f]/.test(text))) {
      const sample = await peekBytes(ahead.all, Math.max(ahead.head[0].length, SAMPLE_BYTES) + SAMPLE_BYTES);
      return yield* decodeAs(encodingOf(sample.head, ascii.decode(head)), sample.all, job);
    }
    yield* texts;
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
