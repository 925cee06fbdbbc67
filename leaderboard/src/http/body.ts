import type { Context } from 'hono';
import type * as v from 'valibot';
import { Refusal } from '../refusal.js';
import { readShape } from '../shape.js';

export const badRequest = (message: string): Refusal => new Refusal('bad-request', message);

/** An empty body is an empty object. */
export async function bodyOf<Shape extends v.GenericSchema>(
  context: Context,
  shape: Shape,
): Promise<v.InferOutput<Shape>> {
  const bytes = await context.req.arrayBuffer();
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes) || '{}');
  } catch {
    throw badRequest('The body must be JSON in UTF-8.');
  }
  return readShape(shape, json, badRequest);
}
