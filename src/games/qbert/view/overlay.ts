export const MARKS = {
  safe: '#5cf08a',
  risky: '#ffdc4a',
  deadly: '#ff5468',
  tour: '#ff9a2e',
  coily: '#b565ff',
  ball: '#ff3b4e',
  slick: '#6ee04a',
  crawler: '#ff7a1c',
  lure: '#4ef0ff',
} as const;
