/** A fault that the user can mend. Its message names the cause and the way forward, and is shown as it is. */
export class WinnowError extends Error {
  override name = 'WinnowError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
