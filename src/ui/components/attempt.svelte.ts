import { messageOf } from '../../common/errors.ts';

/** Runs what a button does, and holds the reason if that fails. */
export class Attempt {
  problem = $state<string | null>(null);

  async run(work: () => unknown): Promise<void> {
    this.problem = null;
    try {
      await work();
    } catch (error) {
      this.problem = messageOf(error);
    }
  }
}
