const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';

/** Makes Tab go round within the topmost dialog, or within `region` if none is open. */
export function wrapTab(event: KeyboardEvent, region: Element): void {
  if (event.key !== 'Tab') return;
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? region;
  const stops = [...within.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) =>
      stop.tabIndex >= 0 &&
      !stop.matches(':disabled, [inert] *') &&
      stop.checkVisibility({ visibilityProperty: true }),
  );
  const way = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (stops.some((stop) => (document.activeElement ?? within).compareDocumentPosition(stop) & way)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
}

/** Puts the rest of the page out of reach, as a modal dialog does, until the returned function is called. */
export function shutOutAllBut(region: Element): () => void {
  const others: HTMLElement[] = [];
  for (let node = region; node.parentElement && node !== document.body; node = node.parentElement) {
    for (const other of node.parentElement.children) {
      if (other !== node && other instanceof HTMLElement) others.push(other);
    }
  }
  for (const other of others) other.inert = true;
  return () => others.forEach((other) => (other.inert = false));
}
