import { WinnowError } from '../../src/common/errors.ts';
import { sourceFromBlob, type SourceFile } from '../import/source.ts';
import { readCsv } from './containers/csv.ts';
import { decodeText } from './containers/decode.ts';
import { gunzip, isGzip } from '../../src/common/gzip.ts';
import { isBulkRecord, withChildren } from './containers/json-children.ts';
import { tableOfRecords } from './containers/json-table.ts';
import {
  isJsonDocument,
  isJsonLines,
  readJsonDocument,
  readJsonLines,
  type JsonRecord,
} from './containers/json.ts';
import { refuseOtherFiles, refuseOtherText } from './containers/other-files.ts';
import { peek, peekBytes } from '../../src/common/streams.ts';
import { isWorkbook, readXlsx } from './containers/xlsx.ts';
import { readXml } from './containers/xml.ts';
import { isZip, unzip } from './containers/zip.ts';
import { isContestRow, readContest } from './contest.ts';
import type { Job } from './job.ts';
import { readListings } from './listings/read-listings.ts';
import { PLATFORMS } from './platforms/index.ts';
import type { Table } from './table/table.ts';
import { keyOf } from './values/names.ts';

const HEAD_CHARACTERS = 1 << 16;
const SAMPLE_RECORDS = 50;
/** A download can be gzipped twice, once by its author and once by the server. */
const MAX_WRAPPINGS = 3;
/** `zip` names a file that was piped to it `-`. */
const ARCHIVED = /^-$|^(?!__MACOSX).*\.(?:csv|tsv|txt|json|jsonl|ndjson|xml|rels|xlsx|gz)$/i;

type TableFormat = keyof typeof PLATFORMS;
const TABLE_FORMATS = Object.keys(PLATFORMS) as TableFormat[];

function readTable(table: Table, job: Job, evident?: TableFormat): void {
  if (table.names.length === 0) return;
  const keys = new Set(table.names.map(keyOf));
  const has = (...names: string[]) => names.every((name) => keys.has(keyOf(name)));
  const { format: chosen = evident } = job.settings;
  const format = chosen ?? TABLE_FORMATS.find((name) => PLATFORMS[name].recognises(has, table))!;
  job.report.format = format;
  readListings(table, PLATFORMS[format === 'contest' ? 'table' : format], job);
}

async function* reshaped(
  records: AsyncIterable<JsonRecord>,
  format: TableFormat,
): AsyncGenerator<JsonRecord> {
  for await (const { at, value } of records)
    for (const one of PLATFORMS[format].records?.reshape(value) ?? [value]) yield { at, value: one };
}

async function readRecords(records: AsyncIterable<JsonRecord>, job: Job): Promise<void> {
  const { head, all } = await peek(records, SAMPLE_RECORDS, () => 1);
  const rows = head.map(({ value }) => value);
  if (rows.some(isBulkRecord)) return readTable(await tableOfRecords(withChildren(all), job), job, 'shopify');
  if (rows.length > 0 && rows.every((row) => 'user_id' in row && 'text' in row && 'rating' in row)) {
    throw new WinnowError(
      "This file holds reviews, not products. Amazon's products are in the file whose name starts with meta_.",
    );
  }
  // The contest's fields are fixed, so a file whose columns the owner corrects is read as a table.
  const corrected = Object.keys(job.settings.columns ?? {}).some((name) => rows.some((row) => name in row));
  const { format = rows.some(isContestRow) && !corrected ? 'contest' : undefined } = job.settings;
  if (format !== 'contest') {
    const own =
      format ?? TABLE_FORMATS.find((name) => rows.some((row) => PLATFORMS[name].records?.recognises(row)));
    return readTable(await tableOfRecords(own ? reshaped(all, own) : all, job), job, own);
  }
  job.report.format = format;
  await readContest(all, job);
}

async function readText(text: AsyncIterable<string>, job: Job): Promise<void> {
  const { head: chunks, all } = await peek(text, HEAD_CHARACTERS, (chunk) => chunk.length);
  const head = chunks.join('').slice(0, HEAD_CHARACTERS);
  refuseOtherText(head);
  if (isJsonLines(head)) return readRecords(readJsonLines(all, job), job);
  if (isJsonDocument(head)) return readRecords(readJsonDocument(all, job), job);
  if (!/^\s*<[?!a-z]/i.test(head)) return readTable(await readCsv(head, all, job), job);
  const { table, isGoogle } = await readXml(all, job);
  readTable(table, job, isGoogle ? 'google' : undefined);
}

async function readBytes(
  bytes: AsyncIterable<Uint8Array>,
  storedBytes: number,
  job: Job,
  wrappings = 0,
): Promise<void> {
  const { head, all } = await peekBytes(bytes, 16);
  refuseOtherFiles(head);
  if (!isGzip(head) && !isZip(head)) return readText(decodeText(all, job), job);
  if (wrappings === MAX_WRAPPINGS)
    throw new WinnowError('The file is compressed over and over. Unpack it first.');
  if (isGzip(head)) {
    job.report.form.add('gzip');
    return readBytes(gunzip(all, storedBytes), storedBytes, job, wrappings + 1);
  }
  const entries = await unzip(all, storedBytes, (name) => ARCHIVED.test(name));
  if (isWorkbook(entries)) return readTable(readXlsx(entries, job), job);
  if (entries.size !== 1) {
    throw new WinnowError(
      'This ZIP archive is not an XLSX workbook or a single export. Unpack it, or save the spreadsheet as XLSX or CSV.',
    );
  }
  job.report.form.add('ZIP');
  const [[name, inner]] = entries;
  return readBytes(
    sourceFromBlob(name, new Blob([inner as Uint8Array<ArrayBuffer>])).stream(),
    storedBytes,
    job,
    wrappings + 1,
  );
}

/** Recognises a file by its content, never by its name, and hands its products to the job. */
export function readFile(file: SourceFile, job: Job): Promise<void> {
  return readBytes(file.stream(), file.size, job);
}
