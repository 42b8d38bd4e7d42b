import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { createAgent } from '../../src/contest/agent.ts';
import { scoreDialogues } from '../../src/evaluation/dialogues.ts';
import { catalogOf } from '../support/catalog.ts';
import { dialoguesIn } from '../support/dialogues.ts';

const agent = createAgent(catalogOf(demoProducts(1, 1500)));

describe.each(['sample', 'further'])('the %s conversations', (name) => {
  const dialogues = dialoguesIn(name);
  test.each([...new Set(dialogues.map(({ kind }) => kind))])('of kind %s end in the right state', (kind) => {
    const { failures } = scoreDialogues(
      agent,
      dialogues.filter((dialogue) => dialogue.kind === kind),
    );
    expect(failures.map(({ turns, faults }) => ({ turns, faults }))).toEqual([]);
  });
});
