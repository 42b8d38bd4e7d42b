const SLICE_MS = 40;

/** Await it between small steps of a long job. */
export type Pause = () => Promise<void>;

/** Lets the thread answer its other messages every so often. */
export function pacer(): Pause {
  let sliceStart = Date.now();
  return async () => {
    if (Date.now() - sliceStart < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = Date.now();
  };
}
