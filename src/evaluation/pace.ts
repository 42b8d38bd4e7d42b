import { WinnowError } from '../text/errors.ts';

const SLICE_MS = 40;

export class Cancelled extends WinnowError {
  override name = 'Cancelled';
  override message = 'The evaluation was cancelled.';
}

/** An `AbortSignal` will do. */
export interface CancelSignal {
  readonly aborted: boolean;
}

/** Await it between small steps of a long job. */
export type Pause = () => Promise<void>;

/** Lets the thread answer its other messages every so often, and throws once the job is cancelled. */
export function pacer(signal?: CancelSignal): Pause {
  let sliceStart = Date.now();
  return async () => {
    if (Date.now() - sliceStart >= SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = Date.now();
    }
    if (signal?.aborted) throw new Cancelled();
  };
}
