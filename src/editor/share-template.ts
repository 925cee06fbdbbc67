import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { LONGEST_MESSAGE } from '../shell/contract/links.js';
import { download } from './files.js';
import type { TemplateContext } from './template-context.js';

/** The tag is on one line: Markdown ends a tag at a blank line, and takes a row of stars for a rule. */
function snippetOf(tag: string, levels: string): string {
  return `<script src="dist/cdn/${tag}.js"></script>\n<${tag} levels="${levels.replaceAll('\n', ' ')}"></${tag}>`;
}

function downloadNotice({ state, translate }: TemplateContext, reason: string): TemplateResult {
  const save = (): void => download(`${state.support.sim.name}-level.txt`, state.replay);
  return html`<div class="notice">
    <span role="status">${reason}</span>
    <button type="button" part="button" @click=${save}>${translate('saveFile')}</button>
  </div>`;
}

/** A text to copy. If the clipboard refuses, it is left selected. */
function copyField({ translate }: TemplateContext, label: string, text: string): unknown {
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
        <span>${translate('copy')}</span><span>${translate('copied')}</span>
      </button>
    </div>`,
  );
}

export function sharing(context: TemplateContext): TemplateResult | typeof nothing {
  const { state, translate, address } = context;
  const { levels, isSharing, support } = state;
  if (!isSharing || !levels) return nothing;
  const link = state.linkTo(address);
  const label =
    link?.score === undefined ? translate('link') : translate('linkWithRun', { score: link.score });
  const isRunLeftOut = state.drafts.current.best && link?.score === undefined;
  const problem = !link
    ? 'tooLong'
    : isRunLeftOut
      ? 'runLeftOut'
      : link.url.length > LONGEST_MESSAGE && 'longLink';
  return html`<div class="sharing">
    ${link ? copyField(context, label, link.url) : nothing}
    ${problem ? downloadNotice(context, translate(problem, { most: LONGEST_MESSAGE })) : nothing}
    ${copyField(context, translate('snippet'), snippetOf(support.sim.name, levels))}
  </div>`;
}
