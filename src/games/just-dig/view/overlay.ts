/** The overlay's colours, for its legend. */
export const MARKS = { route: '#8ffcff', target: '#ffffff', threat: '#ff4d5e' } as const;
