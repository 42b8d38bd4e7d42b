import fc from 'fast-check';
import { deleteDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { MemoryStore } from '../../src/ui/storage/memory-store.ts';
import { NOTHING } from '../../src/ui/storage/records.ts';
import { propertyOptions } from '../support/property.ts';
import { conversation, frozenDatabase, frozenText, newName } from './support.ts';

const { conversations, saved, profile } = JSON.parse(frozenText('backup-v1.json'));
const transcripts = async (store) =>
  (await store.load()).conversations.map(({ turns }) => turns.map(({ id }) => id).join(' ')).sort();

test('a store of version 1 is read as it was written', async () => {
  const store = new MemoryStore(await frozenDatabase('memory-store-v1.json'));
  expect(await store.load()).toEqual({ conversations, saved, profile });
});

test('a conversation grows in place, and an earlier copy of it takes nothing away', async () => {
  const store = new MemoryStore(newName());
  for (const turns of [['a'], ['a', 'b', 'c'], ['a', 'b']]) {
    expect(await store.keepConversation(conversation('one', ...turns))).toBe('one');
  }
  expect(await transcripts(store)).toEqual(['a b c']);
});

test('one that has taken another course is kept beside the stored one, once', async () => {
  const store = new MemoryStore(newName());
  await store.keepConversation(conversation('one', 'a', 'b'));
  const id = await store.keepConversation(conversation('one', 'a', 'x'));
  expect(id).not.toBe('one');
  expect(await store.keepConversation(conversation('one', 'a', 'x'))).toBe(id);
  expect(await transcripts(store)).toEqual(['a b', 'a x']);
});

test('however tabs take turns, each finds just its own conversation in the store', async () => {
  const order = fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 12 });
  const property = fc.asyncProperty(order, async (speakers) => {
    const name = newName();
    const tabs = [0, 1, 2].map(() => ({ store: new MemoryStore(name), id: 'one', turns: ['start'] }));
    for (const [at, speaker] of speakers.entries()) {
      const tab = tabs[speaker];
      tab.turns.push(`turn${at}`);
      tab.id = await tab.store.keepConversation(conversation(tab.id, ...tab.turns));
    }
    const spoken = tabs.filter(({ turns }) => turns.length > 1);
    expect(await transcripts(tabs[0].store)).toEqual(spoken.map(({ turns }) => turns.join(' ')).sort());
  });
  await fc.assert(property, propertyOptions(25));
});

test('a merge adds to what is there, and a second one changes nothing', async () => {
  const store = new MemoryStore(newName());
  await store.keepConversation(conversation('c1', 'mine'));
  await store.changeProfile(() => ({ enabled: true, likes: profile.dislikes, dislikes: [] }));
  await store.merge({ conversations, saved, profile });
  const once = await store.load();
  expect(await transcripts(store)).toEqual(['k3x9 m7q2', 'mine']);
  expect(once.profile).toEqual({
    enabled: true,
    likes: [...profile.likes, ...profile.dislikes],
    dislikes: [],
  });
  await store.merge({ conversations, saved, profile });
  expect(await store.load()).toEqual(once);
});

test('a merge that fails half way stores nothing', async () => {
  const store = new MemoryStore(newName());
  const unstorable = { ...saved[0], title: () => {} };
  await expect(store.merge({ conversations, saved: [unstorable], profile })).rejects.toThrow();
  expect(await store.load()).toEqual(NOTHING);
});

test('the same product id is saved apart for each catalog', async () => {
  const store = new MemoryStore(newName());
  const imported = { ...saved[0], catalog: 'imported' };
  await store.keepSaved(saved[0]);
  await store.keepSaved(imported);
  await store.removeSaved(saved[0]);
  expect((await store.load()).saved).toEqual([imported]);
});

test('a database that is deleted while open is reported, and opened anew', async () => {
  const name = await frozenDatabase('memory-store-v1.json');
  const store = new MemoryStore(name);
  const lost = vi.fn();
  store.onLoss(lost);
  await store.load();
  await deleteDB(name);
  expect(lost).toHaveBeenCalledOnce();
  expect(await store.load()).toEqual(NOTHING);
});
