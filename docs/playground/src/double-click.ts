/**
 * Drops the rest of a double-click on `area` if the game has changed since its first click: what is
 * then under the pointer belongs to the next decision. A first click that only picks a target
 * changes nothing, so the second still confirms it.
 */
export function guardDoubleClicks(area: HTMLElement, countChanges: () => number): void {
  let atFirstClick = countChanges();
  const guard = (event: MouseEvent): void => {
    if (event.detail <= 1) atFirstClick = countChanges();
    else if (countChanges() !== atFirstClick && area.contains(event.target as Node)) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  addEventListener('click', guard, { capture: true });
}
