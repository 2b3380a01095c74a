/**
 * Drops the rest of a double-click on `area` if its first click has brought a new `question`: what
 * is then under the pointer answers that one. A first click that only picks a target leaves the
 * question as it was, so the second still confirms it.
 */
export function guardDoubleClicks(area: HTMLElement, question: () => string): void {
  let atFirstClick = question();
  const guard = (event: MouseEvent): void => {
    if (event.detail <= 1) atFirstClick = question();
    else if (question() !== atFirstClick && area.contains(event.target as Node)) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  addEventListener('click', guard, { capture: true });
}
