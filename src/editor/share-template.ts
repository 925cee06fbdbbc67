import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { EditorView } from './view.js';

function snippetOf(tag: string, levels: string): string {
  const indented = levels.replace(/^(?=.)/gm, '  ');
  return `<script src="dist/cdn/${tag}.js"></script>\n<${tag} levels="\n${indented}\n"></${tag}>`;
}

/** A text to take away. If the clipboard refuses, it is left selected. */
function takeAway({ say }: EditorView, label: string, text: string): unknown {
  async function copy({ currentTarget }: Event): Promise<void> {
    const button = currentTarget as HTMLElement;
    button.parentElement!.querySelector('textarea')!.select();
    await navigator.clipboard?.writeText(text).then(
      () => button.classList.add('done'),
      () => {},
    );
  }
  return keyed(
    text,
    html`<div class="take-away">
      <label>${label}<textarea readonly rows="2" .value=${text}></textarea></label>
      <button type="button" part="button" @click=${copy}>
        <span>${say('copy')}</span><span>${say('copied')}</span>
      </button>
    </div>`,
  );
}

export function sharing(view: EditorView): TemplateResult | typeof nothing {
  const { workshop, say, address } = view;
  const { levels, isSharing, board } = workshop;
  if (!isSharing || !levels) return nothing;
  const link = workshop.linkTo(address);
  const label = link?.score === undefined ? say('link') : say('linkWithRun', { score: link.score });
  return html`<div class="sharing">
    ${link ? takeAway(view, label, link.url) : html`<p role="alert">${say('tooLong')}</p>`}
    ${takeAway(view, say('snippet'), snippetOf(board.sim.name, levels))}
  </div>`;
}
