import { gunzipSync } from 'fflate';
import * as v from 'valibot';
import { decodeJsonText, isGzip } from '../common/decode.ts';
import { messageOf, WinnowError } from '../common/errors.ts';

const MAX_INFLATED_BYTES = 250e6;

/** A browser's `File`, or anything like it. */
export interface FileLike {
  arrayBuffer(): Promise<ArrayBuffer>;
}

export function isFileLike(value: unknown): value is FileLike {
  return typeof (value as Partial<FileLike> | null | undefined)?.arrayBuffer === 'function';
}

/** A gzip file's last four bytes. `gunzipSync` allocates that much and no more, whatever the data holds. */
function declaredSize(bytes: Uint8Array): number {
  return bytes.subarray(-4).reduceRight((size, byte) => size * 256 + byte, 0);
}

function inflated(bytes: Uint8Array, what: string): Uint8Array {
  if (!isGzip(bytes)) return bytes;
  if (declaredSize(bytes) > MAX_INFLATED_BYTES) {
    throw new WinnowError(
      `The ${what} file is a damaged gzip file, or inflates to more than ${MAX_INFLATED_BYTES / 1e6} MB. Get a new copy, or use a part of it.`,
    );
  }
  try {
    return gunzipSync(bytes);
  } catch (error) {
    throw new WinnowError(`The ${what} file is a damaged gzip file (${messageOf(error)}). Get a new copy.`);
  }
}

/** The text of a file, gzipped or not. `what` names the file in errors. */
export function textOf(bytes: Uint8Array, what: string): string {
  return decodeJsonText(inflated(bytes, what), `The ${what} file`);
}

export function parseJson(text: string, place: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new WinnowError(`${place} is not valid JSON: ${messageOf(error)}.`);
  }
}

/** Checks a value against a schema, and names the first faulty field after `place`. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  place: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new WinnowError(`${place} must be an object, not ${issue.received}.`);
  if (issue.expected === 'never') throw new WinnowError(`${place}: "${field}" is not a known name.`);
  if (issue.input === undefined) throw new WinnowError(`${place}: "${field}" is missing.`);
  const isOwnMessage = !issue.message.startsWith('Invalid');
  const fault = isOwnMessage ? issue.message : `must be ${issue.expected}`;
  throw new WinnowError(`${place}: "${field}" ${fault}, not ${issue.received}.`);
}

/** The rows of JSON Lines text, of a JSON array's text or of an array, each checked against the schema. */
export function parseRows<Schema extends v.GenericSchema>(
  source: string | readonly unknown[],
  schema: Schema,
  what: string,
): v.InferOutput<Schema>[] {
  if (typeof source === 'string' && source.trimStart().startsWith('[')) {
    return parseRows(parseJson(source, `The ${what} file`) as unknown[], schema, what);
  }
  const rows =
    typeof source === 'string'
      ? source.split('\n').flatMap((line, index) => {
          const place = `Line ${index + 1} of the ${what} file`;
          return line.trim() ? [checked(schema, parseJson(line, place), place)] : [];
        })
      : source.map((row, index) => checked(schema, row, `Item ${index + 1} of the ${what}`));
  if (!rows.length) throw new WinnowError(`There are no ${what} to run. Give one JSON object a line.`);
  return rows;
}
