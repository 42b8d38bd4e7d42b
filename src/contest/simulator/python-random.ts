import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const STATE_WORDS = 624;
const MIDDLE_WORD = 397;

/** The seed's bytes and their SHA-512 as one big-endian integer, in 32-bit words, least significant first. */
function seedWords(seed: string): number[] {
  const text = utf8ToBytes(seed);
  const words: number[] = [];
  concatBytes(text, sha512(text))
    .reverse()
    .forEach((byte, index) => {
      words[index >> 2] = (words[index >> 2] ?? 0) + byte * 256 ** (index & 3);
    });
  while (words.at(-1) === 0) words.pop();
  return words;
}

/** MT19937's `init_by_array`. The typed array wraps each sum to 32 bits. */
function initialState(key: number[]): Uint32Array {
  const state = new Uint32Array(STATE_WORDS);
  const spread = (index: number, factor: number) =>
    Math.imul(state[index - 1] ^ (state[index - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let index = 1; index < STATE_WORDS; index++) state[index] = spread(index, 1812433253) + index;

  let index = 1;
  const mix = (factor: number, addend: number) => {
    state[index] = (state[index] ^ spread(index, factor)) + addend;
    if (++index < STATE_WORDS) return;
    state[0] = state[STATE_WORDS - 1];
    index = 1;
  };
  for (let step = 0; step < Math.max(STATE_WORDS, key.length); step++) {
    mix(1664525, key[step % key.length] + (step % key.length));
  }
  for (let step = 1; step < STATE_WORDS; step++) mix(1566083941, -index);
  state[0] = 0x80000000;
  return state;
}

function mersenneTwister(key: number[]): () => number {
  const state = initialState(key);
  let index = 0;
  return () => {
    const next = (index + 1) % STATE_WORDS;
    const joined = (state[index] & 0x80000000) | (state[next] & 0x7fffffff);
    let value = state[(index + MIDDLE_WORD) % STATE_WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[index] = value;
    index = next;
    value ^= value >>> 11;
    value ^= (value << 7) & 0x9d2c5680;
    value ^= (value << 15) & 0xefc60000;
    return (value ^ (value >>> 18)) >>> 0;
  };
}

/** What Python's `random.Random(seed).choice(items)` gives. */
export function pythonChoice<Item>(seed: string, items: readonly Item[]): Item {
  const nextWord = mersenneTwister(seedWords(seed));
  for (;;) {
    const index = nextWord() >>> Math.clz32(items.length);
    if (index < items.length) return items[index];
  }
}
