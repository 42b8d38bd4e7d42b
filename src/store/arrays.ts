import { deflateSync, inflateSync } from 'fflate';
import { lazy, oncePer } from '../common/lazy.ts';
import { firstAtLeast } from '../common/sorted.ts';
import type { Database, Writer } from './sqlite.ts';

export type Integers = Uint16Array | Uint32Array;

/** The smaller array that can hold every number below `limit`. */
export const arrayFor = (limit: number): ArrayType<Integers> =>
  limit <= 2 ** 16 ? Uint16Array : Uint32Array;

/** What changes with prices and stock. It lies at the end of the file, so that an update moves nothing before it. */
const DAILY = /^(?:price|regular|soldOut)/;
const tableOf = (array: string) => (DAILY.test(array) ? 'daily_arrays' : 'arrays');
/** Arrays of numbers whose high bytes change slowly. Stored byte by byte, they gzip to two thirds. */
const BY_BYTE = /^(?:entryWords|(?:names|ids)Keys)$/;
/** Hashes and lengths hardly deflate, and a quantity is read in the middle of a turn. */
const NEVER_DEFLATED = /^(?:\w+(?:Keys|Values|Words|Checks|Length)|headOffset|position|quantity .*)$/s;
/** Only a shopper who quotes listings needs these. */
const SELDOM_READ = /^(?:cards|cardKinds|coarse|priceSlots)$/;

function transposed(bytes: Uint8Array, rowLength: number): Uint8Array<ArrayBuffer> {
  const turned = new Uint8Array(bytes.length);
  for (let column = 0, to = 0; column < rowLength; column++)
    for (let from = column; from < bytes.length; from += rowLength) turned[to++] = bytes[from];
  return turned;
}

type Numbers = Uint8Array | Integers | Int32Array | Float32Array | Float64Array;
type ArrayType<T> = { new (from: number | ArrayBuffer | Numbers): T; BYTES_PER_ELEMENT: number };

function narrowed(array: Numbers): Numbers {
  if (array instanceof Float32Array || array instanceof Float64Array) return array;
  let bits = 0;
  for (let at = 0; at < array.length; at++) bits |= array[at];
  return bits >>> 16 ? array : bits >>> 8 ? new Uint16Array(array) : new Uint8Array(array);
}

/** An array takes no more bytes than it needs, as the file stays in memory beside the arrays that are read from it. */
export function writeArray(database: Writer, name: string, array: Numbers): void {
  const { buffer, byteOffset, byteLength: size, BYTES_PER_ELEMENT: width } = narrowed(array);
  const bytes = new Uint8Array(buffer, byteOffset, size);
  const plain = BY_BYTE.test(name) ? transposed(bytes, width) : bytes;
  const deflated = NEVER_DEFLATED.test(name) ? plain : deflateSync(plain, { level: 2 });
  const data = deflated.length < size ? deflated : plain;
  database.run(`INSERT INTO ${tableOf(name)} VALUES (?, ?, ?, ?)`, [name, width, size, data]);
}

const inflatedAhead = oncePer<Database, Map<string, ReturnType<typeof storedArray>>>(() => new Map());

async function inflated(data: Uint8Array<ArrayBuffer>, size: number): Promise<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new DecompressionStream('deflate-raw');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  void Promise.allSettled([writer.write(data), writer.close()]);
  const plain = new Uint8Array(size);
  for (let at = 0; at < size;) {
    const chunk = (await reader.read()).value as Uint8Array;
    plain.set(chunk, at);
    at += chunk.length;
  }
  return plain;
}

/** Inflates what opening a catalog reads. The platform does that far faster than a script that has just loaded, but not at once. */
export function inflateAhead(database: Database): Promise<unknown> {
  const deflated = database
    .rows<[string]>('SELECT name FROM arrays UNION ALL SELECT name FROM daily_arrays')
    .filter(([name]) => !NEVER_DEFLATED.test(name) && !SELDOM_READ.test(name))
    .map(([name]) => [name, storedArray(database, name)] as const)
    .filter(([, { data, size }]) => data.length < size);
  // One that is damaged is reported when it is read.
  return Promise.allSettled(
    deflated.map(async ([name, stored]) => {
      inflatedAhead(database).set(name, { ...stored, data: await inflated(stored.data, stored.size) });
    }),
  );
}

function storedArray(database: Database, name: string) {
  const [row] = database.rows<[number, number, Uint8Array<ArrayBuffer>]>(
    `SELECT width, size, data FROM ${tableOf(name)} WHERE name = ?`,
    [name],
  );
  if (!row) throw new Error(`it has no "${name}" array`);
  const [width, size, data] = row;
  return { width, size, data };
}

export function readArray<T>(database: Database, name: string, Type: ArrayType<T>): T {
  const { width, size, data } = inflatedAhead(database).get(name) ?? storedArray(database, name);
  inflatedAhead(database).delete(name);
  const plain = data.length < size ? inflateSync(data, { out: new Uint8Array(size) }) : data;
  const { buffer } = BY_BYTE.test(name) ? transposed(plain, size / width) : plain;
  if (width === Type.BYTES_PER_ELEMENT) return new Type(buffer);
  return new Type(width === 1 ? new Uint8Array(buffer) : new Uint16Array(buffer));
}

/** Ascending numbers compress far better as the steps between them. */
export const writeSteps = (database: Writer, name: string, numbers: readonly number[]): void =>
  writeArray(database, name, new Uint32Array(numbers.map((each, at) => each - (at ? numbers[at - 1] : 0))));

export function readSteps(database: Database, name: string): Uint32Array {
  const numbers = readArray(database, name, Uint32Array);
  for (let at = 1; at < numbers.length; at++) numbers[at] += numbers[at - 1];
  return numbers;
}

/** Stores pairs of numbers, to be looked up by the first. Those of one key keep their order. */
export function writeLookup(
  database: Writer,
  name: string,
  keys: readonly number[],
  values: readonly number[],
): void {
  const order = new Uint32Array(keys.length).map((_, at) => at).sort((a, b) => keys[a] - keys[b] || a - b);
  writeArray(
    database,
    `${name}Keys`,
    order.map((at) => keys[at]),
  );
  writeArray(
    database,
    `${name}Values`,
    order.map((at) => values[at]),
  );
}

const NONE = new Uint32Array();

/** Reads nothing until it is asked, and no values until a key is found. */
export function openLookup(database: Database, name: string): (key: number) => Uint32Array {
  const [keys, values] = ['Keys', 'Values'].map((part) =>
    lazy(() => readArray(database, name + part, Uint32Array)),
  );
  return (key) => {
    const from = firstAtLeast(keys(), key);
    return keys()[from] === key ? values().subarray(from, firstAtLeast(keys(), key + 1)) : NONE;
  };
}
