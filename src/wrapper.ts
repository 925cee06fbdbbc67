/** What the React components share. `scripts/react-components.mjs` writes one for each element. */
import { createComponent, type Options } from '@lit/react';
import * as React from 'react';

export interface Wrapped {
  name: string;
  tagName: string;
  /** By the prop of its listener. */
  events: Record<string, string>;
  /** By its prop, the attribute of each plain value. */
  attributes: Record<string, string>;
  /** The props that no attribute can hold. */
  properties: string[];
}

type Props = Record<string, unknown>;

const subscribeToNothing = (): (() => void) => () => {};

/** False on the server, and in the rendering that hydrates its HTML. */
function useIsHydrated(): boolean {
  return React.useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

/**
 * `@lit/react` keeps every property of the class that it is given out of the server's HTML, and sets
 * it again at each rendering, which would undo a player's own mute. So it gets a class with only
 * these properties, and React itself writes the plain values and updates those that change.
 */
function classWith(properties: string[]): new () => HTMLElement {
  class StandIn {}
  for (const name of properties) Object.defineProperty(StandIn.prototype, name, {});
  return StandIn as new () => HTMLElement;
}

export function wrap({
  name,
  tagName,
  events,
  attributes,
  properties,
}: Wrapped): React.ElementType {
  const Inner: React.ElementType = createComponent({
    react: React as Options<HTMLElement>['react'],
    tagName,
    events,
    elementClass: classWith(properties),
    displayName: tagName,
  });

  const Component = React.forwardRef<HTMLElement | null, Props>((props, ref) => {
    const element = React.useRef<HTMLElement>(null);
    React.useImperativeHandle(ref, () => element.current!, []);
    const given: Props = { ref: element };
    for (const [prop, value] of Object.entries(props)) {
      const attribute = attributes[prop];
      // React writes nothing for `false`, and a stored preference would then win over the host.
      given[attribute ?? prop] = attribute && value === false ? 'false' : value;
    }
    // `ai` starts a run, which must wait for its pilot and listeners. A race starts its own games.
    if (!useIsHydrated() && !props.racer) delete given.ai;
    return React.createElement(Inner, given);
  });
  Component.displayName = name;
  return Component;
}
