import { WinnowError } from '../../../src/common/errors.ts';

const READABLE = 'Winnow reads CSV, TSV, XLSX, JSON, JSON Lines and XML feeds.';

/** Files that people give by mistake, by their first bytes. */
const SIGNATURES: [start: string, refusal: string][] = [
  [
    '\xd0\xcf\x11\xe0',
    'This is an old .xls workbook, or one with a password. Save it as XLSX or CSV, without a password.',
  ],
  [
    'SQLite format 3',
    'This is a database or a built catalog, not an export. Give a built catalog by itself.',
  ],
  ['%PDF', `This is a PDF, not a catalog. ${READABLE}`],
  ['\x89PNG', `This is a picture, not a catalog. ${READABLE}`],
  ['\xff\xd8\xff', `This is a picture, not a catalog. ${READABLE}`],
  ['PAR1', 'This is a Parquet file. Save it as JSON Lines or CSV.'],
  ['\xfd7zXZ', 'This file is compressed with xz. Unpack it, or use gzip.'],
  ['\x28\xb5\x2f\xfd', 'This file is compressed with Zstandard. Unpack it, or use gzip.'],
];

export function refuseOtherFiles(head: Uint8Array): void {
  const start = String.fromCharCode(...head);
  const refusal = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (refusal) throw new WinnowError(refusal);
}

export function refuseOtherText(head: string): void {
  if (!head.trim() && head.length < 1 << 16)
    throw new WinnowError('The file is empty. Export or download it again.');
  if (/^\s*<(?:!doctype html|html|head|body|table)\b/i.test(head)) {
    throw new WinnowError(
      'This is an HTML page, not a catalog. A download may have given a sign-in or error page; fetch the export again.',
    );
  }
  if (head.startsWith('version https://git-lfs'))
    throw new WinnowError('This is a Git LFS pointer, not the file itself. Fetch it with "git lfs pull".');
  if (/^\s*(?:```|\/\/|\/\*).*\n\s*(?:\[|\{\s*\n|\{"products?")/.test(head)) {
    throw new WinnowError('There is a comment or a code fence above the JSON. Remove it.');
  }
  const controls = head.match(/[^\P{Cc}\t\n\f]/gu)?.length ?? 0;
  if (controls > 2 && controls > head.length / 50)
    throw new WinnowError(`This is not text, and not a catalog. ${READABLE}`);
}
