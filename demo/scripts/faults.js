/** Fills an alert with messages, as text. */
export function showFaults(box, messages) {
  // An alert is read aloud again each time that it is written.
  if (box.textContent === messages.join('')) return;
  box.replaceChildren(
    ...messages.map((textContent) => Object.assign(document.createElement('p'), { textContent })),
  );
}
