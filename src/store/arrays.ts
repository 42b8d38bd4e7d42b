import { deflateSync, inflateSync } from 'fflate';
import { lazy } from '../common/lazy.ts';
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
const BY_BYTE = /^(?:factStart|entryWords|(?:names|ids)Keys)$/;
/** Hashes and lengths hardly deflate, and inflating the facts would add a tenth to a start. */
const NEVER_DEFLATED = /^(?:\w+(?:Keys|Values|Words|Checks|Length)|headOffset|position|factCodes)$/;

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

export function readArray<T>(database: Database, name: string, Type: ArrayType<T>): T {
  const [row] = database.rows<[number, number, Uint8Array<ArrayBuffer>]>(
    `SELECT width, size, data FROM ${tableOf(name)} WHERE name = ?`,
    [name],
  );
  if (!row) throw new Error(`it has no "${name}" array`);
  const [width, size, data] = row;
  const plain = data.length < size ? inflateSync(data, { out: new Uint8Array(size) }) : data;
  const { buffer } = BY_BYTE.test(name) ? transposed(plain, size / width) : plain;
  if (width === Type.BYTES_PER_ELEMENT) return new Type(buffer);
  return new Type(width === 1 ? new Uint8Array(buffer) : new Uint16Array(buffer));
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
