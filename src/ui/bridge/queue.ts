/** Runs tasks one at a time, in the order given. One that fails does not stop the rest. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }

  /** Resolves when no task is left, those added meanwhile included. */
  async drained(): Promise<void> {
    for (let awaited; awaited !== this.#last;) await (awaited = this.#last);
  }
}
