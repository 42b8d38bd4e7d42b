const NEWLINE = 0x0a;

/**
 * Each line as soon as it is whole, or null for one that is over the limit, which is never held in memory.
 * Unlike `node:readline`, only a newline ends a line: JSON may hold a bare carriage return or U+2028.
 */
export async function* linesOf(
  input: AsyncIterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<string | null> {
  let pieces: Buffer[] = [];
  let length = 0;
  const add = (piece: Buffer) => {
    length += piece.length;
    if (length <= maxBytes) pieces.push(piece);
  };
  const finish = () => {
    const line = length > maxBytes ? null : new TextDecoder().decode(Buffer.concat(pieces));
    [pieces, length] = [[], 0];
    return line;
  };
  for await (const chunk of input) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      yield finish();
    }
    add(chunk.subarray(start));
  }
  if (length > 0) yield finish();
}
