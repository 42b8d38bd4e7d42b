import { messageOf, WinnowError } from '../../../src/common/errors.ts';
import { formatCount } from '../../../src/common/format.ts';
import { JsonLines, type JsonLine } from '../../../src/common/json-lines.ts';
import { cutShort } from '../../import/errors.ts';
import { checkRowCount, LIMITS, megabytes, pastLimit, ROW_TOO_LONG, TOO_DEEP } from '../../import/limits.ts';
import type { Job } from '../job.ts';
import { isObject, type JsonObject } from '../values/json.ts';
import { mendJson, scanJson } from '../../../src/common/json-text.ts';
import { notePages } from './json-pages.ts';
import { recordsIn } from './json-wrappers.ts';

export interface JsonRecord {
  at: number;
  value: JsonObject;
  /** The record as written, where it had a line to itself. */
  text?: string;
}

function isWholeObject(line: string): boolean {
  if (!/^\s*\{/.test(line) || !/\},?$/.test(line.trimEnd())) return false;
  const { open, depth } = scanJson(line);
  return depth > 0 && !open;
}

/** In one JSON document, no object that fills a line is the first line or is followed by another without a comma. */
export function isJsonLines(text: string): boolean {
  const lines = text
    .trimStart()
    .split('\n', 200)
    .filter((line) => line.trim());
  if (lines.length < 2) return false;
  if (isWholeObject(lines[0])) return true;
  if (/^\[|^\{\s*$|[[{]\s*$/.test(lines[0]) && !lines[1].startsWith('{')) return false;
  if (/^\[|\[\s*$/.test(lines[0])) return false;
  return lines.some((line) => line.startsWith('{"') && isWholeObject(line));
}

export const isJsonDocument = (head: string): boolean =>
  /^\s*(?:\{\s*(?:["'}]|$)|\[\s*(?:[[\]{"\d]|$))/.test(head);

function recordsOf(document: unknown, { report }: Job): unknown[] {
  const records = recordsIn(document);
  report.pages.records += records.length;
  if (records[0] !== document) notePages(document, new Set(records), report.pages);
  return records;
}

const LINE_FAULTS = { long: ROW_TOO_LONG, deep: TOO_DEEP, invalid: 'not valid JSON' };

function* lineRecords(line: JsonLine, job: Job): Generator<JsonRecord> {
  const { at, text } = line;
  if (line.fault && !/^[^[{]/.test(text)) return job.report.leaveOut(at, LINE_FAULTS[line.fault]);
  if (line.fault || !isObject(line.value)) return job.report.leaveOut(at, 'not a JSON object');
  for (const record of recordsOf(line.value, job)) {
    if (isObject(record)) yield { at, value: record, text: record === line.value ? text : undefined };
    else job.report.leaveOut(at, 'not a JSON object');
  }
}

export async function* readJsonLines(
  text: AsyncIterable<string> | string[],
  job: Job,
): AsyncGenerator<JsonRecord> {
  job.report.form.add('JSON Lines');
  const lines = new JsonLines({ characters: LIMITS.rowCharacters, nesting: LIMITS.nesting });
  for await (const chunk of text) {
    for (const line of lines.push(chunk)) yield* lineRecords(line, job);
    checkRowCount(lines.count);
  }
  for (const line of lines.end()) {
    if (line.fault === 'invalid' && /^[[{]/.test(line.text) && scanJson(line.text).open)
      throw cutShort(`it ends in the middle of line ${line.at}`);
    yield* lineRecords(line, job);
  }
}

function parseDocument(text: string): unknown {
  const { depth, values, open } = scanJson(text);
  if (values > LIMITS.documentValues)
    throw pastLimit(
      `The JSON holds more than ${formatCount(LIMITS.documentValues)} values`,
      'Save it as JSON Lines.',
    );
  if (depth > LIMITS.nesting)
    throw new WinnowError(`The JSON is ${TOO_DEEP}. Export the products as a flat list.`);
  try {
    // Tools such as jq print one indented object after another.
    return JSON.parse(
      /^\}\n+\{/m.test(text) && text.startsWith('{') ? `[${text.replace(/^\}\n+\{/gm, '},\n{')}]` : text,
    );
  } catch (error) {
    if (open) throw cutShort('its JSON ends before all its brackets are closed');
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    const cause = messageOf(error).replace(/\p{Cc}+/gu, ' ');
    throw new WinnowError(`The file is not valid JSON${where} (${cause}). Mend it, or export it again.`);
  }
}

export async function* readJsonDocument(chunks: AsyncIterable<string>, job: Job): AsyncGenerator<JsonRecord> {
  let text = '';
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > LIMITS.documentBytes) {
      throw pastLimit(`The JSON is longer than ${megabytes(LIMITS.documentBytes)}`, 'Save it as JSON Lines.');
    }
  }
  // A very long first line hides the others from the first look at the file.
  if (isJsonLines(text)) return yield* readJsonLines([text], job);
  text = mendJson(text);
  const document = parseDocument(text);
  const records = recordsOf(document, job);
  checkRowCount(records.length);
  job.report.form.add('JSON');
  job.report.unit = 'item';
  for (const [index, value] of records.entries()) {
    if (!isObject(value)) job.report.leaveOut(index + 1, 'not a JSON object');
    else if (JSON.stringify(value).length > LIMITS.rowCharacters)
      job.report.leaveOut(index + 1, ROW_TOO_LONG);
    else yield { at: index + 1, value, text: value === document ? text.trim() : undefined };
  }
}
