import { readFileSync } from 'node:fs';
import { parseDialogues } from '../../src/evaluation/dialogues.ts';

/** Model-written, model-labelled conversations, each with the state that it must end in. */
export function dialoguesIn(name) {
  return parseDialogues(
    readFileSync(new URL(`../fixtures/dialogues/${name}.jsonl`, import.meta.url), 'utf8'),
  );
}

export const sampleMessages = () => dialoguesIn('sample').flatMap(({ turns }) => turns);
