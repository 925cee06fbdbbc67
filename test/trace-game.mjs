/** A game whose score depends on every tick's place and buttons. Fixtures hold its replays. */
export function traceDefinition(width = 320, height = 240) {
  return {
    name: 'trace-game',
    rules: 1,
    pointer: { width, height },
    start: (world) => ({ ...world.pointer, input: 0 }),
    step(state, input, world) {
      const { x, y } = Object.assign(state, world.pointer, { input });
      world.award(((x + 1031 * y + 7 * input) * world.tick) % 1009, 'place');
    },
  };
}
