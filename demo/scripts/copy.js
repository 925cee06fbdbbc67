const NOTICE_MS = 2000;

/** Makes each `data-copy` button copy the text of the element whose id it names. */
export function enableCopyButtons() {
  for (const button of document.querySelectorAll('[data-copy]')) {
    const label = button.textContent;
    button.setAttribute('aria-live', 'polite');
    button.addEventListener('click', async () => {
      const source = document.getElementById(button.dataset.copy);
      try {
        await navigator.clipboard.writeText(source.textContent);
        button.textContent = 'Copied';
      } catch {
        // Plain HTTP has no clipboard, so the visitor finishes the job.
        getSelection().selectAllChildren(source);
        button.textContent = 'Selected';
      }
      setTimeout(() => (button.textContent = label), NOTICE_MS);
    });
  }
}
