/** The overlay's colours, for its legend. */
export const MARKS = { route: '#8ffcff', target: '#ffffff', home: '#ffc93c' } as const;
