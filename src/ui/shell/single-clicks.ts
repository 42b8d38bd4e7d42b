/**
 * A double click on a control that leaves the page would land its second half on whatever took that place. Listen
 * with this while capturing, and that half is dropped.
 */
export function dropStrayClicks(): (event: MouseEvent) => void {
  let first: Element | null = null;
  return (event) => {
    const control = event.target instanceof Element ? event.target.closest('a, button, [role=option]') : null;
    if (event.detail <= 1) first = control;
    else if (first && control !== first) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
}
