/** What holds a node on screen: its slot, its parent, or its shadow root's host. */
function containerOf(element: Element): Element | undefined {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
}

/** Moves the focus and nothing else. Android ignores `preventScroll`, so what it scrolls is put back. */
export function focusInPlace(element: HTMLElement, options: { focusVisible?: boolean } = {}): void {
  const places: [Element, ScrollToOptions][] = [];
  for (let box = containerOf(element); box; box = containerOf(box))
    places.push([box, { left: box.scrollLeft, top: box.scrollTop, behavior: 'instant' }]);
  element.focus({ preventScroll: true, ...options });
  for (const [box, place] of places)
    if (box.scrollLeft !== place.left || box.scrollTop !== place.top) box.scrollTo(place);
}
