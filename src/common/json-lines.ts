import { messageOf } from './errors.ts';
import { mendJson, scanJson } from './json-text.ts';

/** A line that is not blank, with its value or the reason that it has none. `at` counts from 1. */
export type JsonLine = { at: number; text: string } & (
  { fault?: undefined; value: unknown } | { fault: 'long' | 'deep' | 'invalid'; cause: string }
);

/** Reads JSON Lines text as it arrives. One bad line costs no other. */
export class JsonLines {
  /** The lines that have ended so far, blank ones included. */
  count = 0;
  #line = '';
  readonly #limits;

  constructor(limits = { characters: Infinity, nesting: Infinity }) {
    this.#limits = limits;
  }

  *push(chunk: string): Generator<JsonLine> {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) yield* this.end();
      if (this.#line.length <= this.#limits.characters) this.#line += piece;
    }
  }

  /** Ends the line in hand, as the end of the text does. */
  *end(): Generator<JsonLine> {
    const [at, line] = [++this.count, this.#line];
    this.#line = '';
    if (line.trim()) yield this.#parse(at, line);
  }

  #parse(at: number, line: string): JsonLine {
    if (line.length > this.#limits.characters) return { at, text: '', fault: 'long', cause: 'too long' };
    // Trimming also drops the byte-order mark that joined files bring to the start of a line.
    const text = mendJson(line.trim().replace(/(?<=\}),$/, ''));
    if (scanJson(text).depth > this.#limits.nesting) return { at, text, fault: 'deep', cause: 'too deep' };
    try {
      return { at, text, value: JSON.parse(text) };
    } catch (error) {
      return { at, text, fault: 'invalid', cause: messageOf(error) };
    }
  }
}
