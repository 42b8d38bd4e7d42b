import * as v from 'valibot';
import { decodeJsonText } from './decode.ts';
import { messageOf, WinnowError } from './errors.ts';
import { gunzipIfNeeded } from './gzip.ts';
import { JsonLines } from './json-lines.ts';

/** A browser's `File`, or anything like it. */
export interface FileLike {
  arrayBuffer(): Promise<ArrayBuffer>;
}

export function isFileLike(value: unknown): value is FileLike {
  return typeof (value as Partial<FileLike> | null | undefined)?.arrayBuffer === 'function';
}

/** The text of a file, gzipped or not. `what` names the file in errors. */
export async function textOf(bytes: Uint8Array, what: string): Promise<string> {
  return decodeJsonText(await gunzipIfNeeded(bytes, `The ${what} file`), `The ${what} file`);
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
      ? [...new JsonLines().push(`${source}\n`)].map((line) => {
          const place = `Line ${line.at} of the ${what} file`;
          if (line.fault) throw new WinnowError(`${place} is not valid JSON: ${line.cause}.`);
          return checked(schema, line.value, place);
        })
      : source.map((row, index) => checked(schema, row, `Item ${index + 1} of the ${what}`));
  if (!rows.length) throw new WinnowError(`There are no ${what} to run. Give one JSON object a line.`);
  return rows;
}
