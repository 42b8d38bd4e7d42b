import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linesOf } from '../../src/cli/agent/lines.ts';
import { propertyOptions } from '../support/property.ts';
import { CATALOG, startWinnow, winnow, workspace } from './helpers.ts';

function startAgent(...options) {
  const running = startWinnow(workspace({ 'a.jsonl': CATALOG }), [
    'agent',
    '--catalog',
    'a.jsonl',
    ...options,
  ]);
  const ask = async (request) => {
    running.child.stdin.write(`${typeof request === 'string' ? request : JSON.stringify(request)}\n`);
    return JSON.parse(await running.nextLine());
  };
  return { ...running, ask };
}

async function collect(chunks, maxBytes) {
  const lines: unknown[] = [];
  for await (const line of linesOf(Readable.from(chunks), maxBytes)) lines.push(line);
  return lines;
}

describe('winnow agent', () => {
  test('answers each request while its input is still open, and ends with it', async () => {
    const { ask, child, done } = startAgent();
    expect(await ask({ op: 'reset', session_id: 's', user_profile: {} })).toEqual({ ok: true });
    const reply = await ask({
      op: 'respond',
      session_id: 's',
      user_message: 'a red dress under $40',
      turn: 1,
      top_k: 10,
    });
    expect(
      Object.keys(reply)
        .filter((key) => key !== 'usage')
        .sort(),
    ).toEqual(['ask_attribute', 'message', 'recommendations']);
    expect(reply.recommendations[0].parent_asin).toBe('B');
    expect(await ask({ op: 'state', session_id: 's' })).toMatchObject({
      category: 'dress',
      price: { max: 40 },
    });
    expect(await ask({ op: 'respond', session_id: 's', user_message: 'red '.repeat(1e6) })).toEqual({
      error: expect.stringMatching(/4,000,000 characters.*4,000/),
    });
    child.stdin.end();
    expect((await done).code).toBe(0);
  });

  test('names the fault in each bad request and goes on', async () => {
    const { ask } = startAgent('--preset', 'starter');
    await ask({ op: 'reset', session_id: 's' });
    const faults = [
      ['{oops', /not valid JSON/],
      ['', /not valid JSON/],
      ['null', /"op"/],
      ['[]', /"op"/],
      [{ op: 'dance' }, /"op" must be "reset"/],
      [{ op: 'state' }, /"session_id" is missing/],
      [{ op: 'state', session_id: 'never reset' }, /never reset/],
      [{ op: 'respond', session_id: 's', user_message: 5 }, /"user_message" must be a string/],
      [{ op: 'respond', session_id: 's', user_message: 'boots', top_k: -1 }, /"top_k" cannot be negative/],
      ['x'.repeat(5_000_000), /over 4 MiB/],
    ];
    for (const [request, cause] of faults)
      expect(await ask(request)).toEqual({ error: expect.stringMatching(cause) });
    const reply = await ask({ op: 'respond', session_id: 's', user_message: 'boots\u2028please' });
    expect(reply.recommendations).toEqual([{ parent_asin: 'A' }]);
    expect(await ask({ op: 'forget', session_id: 's' })).toEqual({ ok: true });
    expect(await ask({ op: 'state', session_id: 's' })).toHaveProperty('error');
  });

  test('refuses an unknown preset and lists the real ones', async () => {
    const { code, stderr } = await winnow(
      workspace({ 'a.jsonl': CATALOG }),
      'agent',
      '--catalog',
      'a.jsonl',
      '--preset',
      'best',
    );
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: .*"best".*starter/)]);
  });
});

describe('the reader of lines', () => {
  test('gives the same lines wherever the input is cut, even inside a character', async () => {
    const line = fc.string({ unit: 'grapheme', minLength: 1 });
    await fc.assert(
      fc.asyncProperty(
        fc.array(line, { minLength: 1 }),
        fc.integer({ min: 1, max: 9 }),
        async (lines, size) => {
          const bytes = Buffer.from(lines.join('\n'));
          const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
            bytes.subarray(at * size, (at + 1) * size),
          );
          expect(await collect(chunks, Infinity)).toEqual(lines);
        },
      ),
      propertyOptions(),
    );
  });

  test('gives null for a line over the limit, and then the next line', async () => {
    expect(await collect([Buffer.from('abcde\nabc'), Buffer.from('def\nok')], 5)).toEqual([
      'abcde',
      null,
      'ok',
    ]);
  });
});
