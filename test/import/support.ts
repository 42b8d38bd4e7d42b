import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { importProducts } from '../../catalog/import/import.ts';

/** A file that arrives in pieces of the given size. */
export function source(contents, name = 'export', piece = 1 << 16) {
  const bytes = Buffer.from(contents);
  return {
    name,
    size: bytes.length,
    async *stream() {
      for (let at = 0; at < bytes.length; at += piece) yield bytes.subarray(at, at + piece);
    },
  };
}

export async function read(contents, options = {}) {
  const result = await importProducts([source(contents)], options);
  return { ...result, file: result.summary.files[0] };
}

export const productsOf = async (contents, options = {}) => (await read(contents, options)).products;
export const titlesOf = async (contents, options = {}) =>
  (await productsOf(contents, options)).map(({ title }) => title);
export const pricesOf = async (contents, options = {}) =>
  (await productsOf(contents, options)).map(({ price }) => price);

/** Each reason with its places. */
export const reasons = (findings) =>
  Object.fromEntries(findings.map(({ reason, examples }) => [reason, examples]));
export const fieldsOf = (file) => Object.fromEntries(file.columns.map(({ name, field }) => [name, field]));

export const csv = (rows, delimiter = ',') => `${Papa.unparse(rows, { delimiter, newline: '\n' })}\n`;
export const jsonLines = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** Records as a grid under a header of all their keys. */
export function grid(records) {
  const names = [...new Set<string>(records.flatMap(Object.keys))];
  return [names, ...records.map((record) => names.map((name) => record[name] ?? ''))];
}

const escaped = (text) => text.replace(/[<&]/g, (mark) => (mark === '<' ? '&lt;' : '&amp;'));

function sheetXml(rows) {
  const cell = (value, column, row) => {
    const address = `${column >= 26 ? 'A' : ''}${String.fromCharCode(65 + (column % 26))}${row}`;
    if (value === '') return '';
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    if (typeof value === 'boolean') return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
    return `<c r="${address}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  };
  return rows
    .map(
      (cells, at) =>
        `<row r="${at + 1}">${cells.map((value, column) => cell(value, column, at + 1)).join('')}</row>`,
    )
    .join('');
}

/** A workbook of named sheets, each a grid or the XML of its rows. */
export function xlsx(sheets) {
  const schema = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) =>
    Object.keys(sheets)
      .map((name, at) => write(name, at + 1))
      .join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${schema}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${schema}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, at) => {
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : sheetXml(rows)}</sheetData></worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
