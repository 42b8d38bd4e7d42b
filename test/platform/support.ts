import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';

export function frozenText(name: string): string {
  return readFileSync(new URL(`../fixtures/frozen/${name}`, import.meta.url), 'utf8');
}

let databases = 0;
export const newName = () => `test-${databases++}`;

/** Makes a database just as an earlier version of Winnow left it, and returns its name. */
export async function frozenDatabase(file: string): Promise<string> {
  const { version, stores } = JSON.parse(frozenText(file));
  const name = newName();
  const database = await openDB(name, version, {
    upgrade(upgrading) {
      for (const [storeName, { keyPath, records }] of Object.entries<any>(stores)) {
        const store = upgrading.createObjectStore(storeName, { keyPath });
        for (const { key, value, blob } of records) void store.put(value ?? new Blob([blob]), key);
      }
    },
  });
  database.close();
  return name;
}

export function conversation(id: string, ...turnIds: string[]): any {
  const events = [
    { op: 'turn', heard: null },
    { op: 'answered', question: null, picks: [], shown: [] },
  ];
  const turns = turnIds.map((turn, at) => ({
    id: turn,
    at,
    said: turn,
    typed: true,
    reply: 'Here.',
    events,
  }));
  return { id, catalog: null, turns };
}
