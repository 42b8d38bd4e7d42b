export const PHOTO_BUDGET_BYTES = 100e6;

/** Photos must not take the room that conversations and the next catalog will need. */
const SHARE_OF_FREE_SPACE = 0.5;

/** `heldBytes` is what the photos stored so far take up, which counts as free. */
export function photoBudget({ quota = Infinity, usage = 0 }: StorageEstimate, heldBytes: number): number {
  const affordable = (quota - usage + heldBytes) * SHARE_OF_FREE_SPACE;
  return Math.min(PHOTO_BUDGET_BYTES, Math.max(affordable, heldBytes));
}

/** The list has the most wanted first. One too large for what is left is passed over. */
export function choosePhotos(photos: readonly { file: string; bytes: number }[], budget: number): string[] {
  const chosen: string[] = [];
  let left = budget;
  for (const { file, bytes } of photos) {
    if (bytes > left) continue;
    left -= bytes;
    chosen.push(file);
  }
  return chosen;
}
