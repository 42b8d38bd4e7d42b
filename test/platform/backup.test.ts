import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../src/dialogue/log.ts';
import { WinnowError } from '../../src/common/errors.ts';
import { readBackup, writeBackup } from '../../src/ui/storage/backup.ts';
import { propertyOptions } from '../support/property.ts';
import { frozenText } from './support.ts';

const FROZEN = frozenText('backup-v1.json');
const read = (text: string) => readBackup(new Blob([text]));

function changed(change): string {
  const backup = JSON.parse(FROZEN);
  change(backup);
  return JSON.stringify(backup);
}

test('a backup of version 1 is read, and its log replays', async () => {
  const { conversations, saved } = await read(FROZEN);
  const state = replay(conversations[0].turns.flatMap(({ events }) => events));
  expect(state.constraints.map(({ value }) => value)).toEqual(['navy', 'leather']);
  expect(state.price.max).toBe(80);
  expect(saved[0].title).toBe('Navy Canvas Ankle Boots');
});

test('what was read is written back the same', async () => {
  const file = writeBackup(await read(FROZEN), new Date('2026-01-01T00:05:00Z'));
  expect(file.name).toBe('winnow-backup-2026-01-01.json');
  expect(JSON.parse(await file.text())).toEqual(JSON.parse(FROZEN));
});

test.each([
  ['an empty file', '', /not a backup/],
  ['other JSON', '{"products": []}', /not a backup/],
  ['a file cut short', FROZEN.slice(0, 300), /cut short/],
  ['a newer version', changed((backup) => (backup.version = 2)), /newer version/],
  ['a missing part', changed((backup) => delete backup.saved), /damaged \(at saved\)/],
  ['half a turn', changed((backup) => backup.conversations[0].turns[1].events.pop()), /turns\.1\.events/],
  ['a turn twice over', changed(({ conversations: [{ turns }] }) => turns.push(turns[0])), /0\.turns\)/],
  ['an impossible date', changed((backup) => (backup.conversations[0].turns[0].at = 1e300)), /turns\.0\.at/],
])('%s is refused', async (_name, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('a backup with any stretch replaced is either read or refused in plain words', async () => {
  const property = fc.asyncProperty(
    fc.nat(FROZEN.length),
    fc.nat(40),
    fc.string(),
    async (at, length, text) => {
      const damaged = FROZEN.slice(0, at) + text + FROZEN.slice(at + length);
      await read(damaged).then(
        ({ conversations }) =>
          conversations.forEach(({ turns }) => replay(turns.flatMap(({ events }) => events))),
        (error) => expect(error).toBeInstanceOf(WinnowError),
      );
    },
  );
  await fc.assert(property, propertyOptions());
});
