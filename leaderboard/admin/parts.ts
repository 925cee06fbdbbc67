/** Small pieces that several templates use. */
import { html, type TemplateResult } from 'lit';

export const numberOf = (value: number): string => value.toLocaleString();

/** It names the browser's time zone, which may not be the board's. */
export const timeOf = (time: string): string =>
  new Date(time).toLocaleString(undefined, {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

/** What a player typed, which must neither be translated nor turn the text around it. */
export const typed = (text: string): TemplateResult => html`<bdi translate="no">${text}</bdi>`;

/** The second half of a double click may land on a button that has only just appeared. */
export function button(label: string, press: () => void, kind = ''): TemplateResult {
  const click = ({ detail }: MouseEvent): void => void (detail < 2 && press());
  return html`<button type="button" class=${kind} @click=${click}>${label}</button>`;
}

/** A listener for `submit`. No form is ever sent by the browser, which would put its fields in the address. */
export function onSubmit(take: (field: (name: string) => string) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    take((name) => String(fields.get(name)).trim());
  };
}
