import type { TemplateResult } from 'lit/html.js';

/** The values in a template, as one string. While that stays the same, nothing needs rendering. */
export function fingerprint(part: unknown): string {
  if (Array.isArray(part)) return part.map(fingerprint).join();
  if (typeof part === 'function' || typeof part === 'symbol') return '';
  if (typeof part !== 'object' || part === null) return String(part);
  const { strings, values } = part as Partial<TemplateResult>;
  return `${strings?.[0].length}(${fingerprint(values)})`;
}
