/**
 * Answers, chips and cards leave the page when they are used. If one takes the focus with it, this hands
 * the focus to the nearest surviving ancestor that can hold it, so that the keyboard keeps its place.
 */
export function keepFocus(root: HTMLElement): () => void {
  let path: EventTarget[] = [];
  const remember = (event: Event) => (path = event.composedPath());

  const observer = new MutationObserver(() => {
    const [last] = path;
    if (!(last instanceof Node) || last.isConnected || document.activeElement !== document.body) return;
    const holder = path.find(
      (node) => node instanceof Element && node.isConnected && node.matches('[tabindex]'),
    );
    if (holder instanceof HTMLElement) holder.focus({ preventScroll: true });
  });

  root.addEventListener('focusin', remember);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener('focusin', remember);
    observer.disconnect();
  };
}
