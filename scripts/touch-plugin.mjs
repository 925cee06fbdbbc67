/**
 * A test runner command for real touches, each finger by itself, in viewport pixels:
 * `executeServerCommand('touch', { action: 'start' | 'move' | 'end', finger, x, y })`.
 */
export function touchPlugin() {
  const touches = new Map();
  return {
    name: 'touch',
    async executeCommand({ command, payload, session }) {
      if (command !== 'touch') return undefined;
      const { action, finger = 0, x, y } = payload;
      const key = `${session.id} ${finger}`;
      const touch = touches.get(key);
      if (action === 'start' && !touch) {
        const { touchscreen } = session.browser.getPage(session.id);
        touches.set(key, await touchscreen.touchStart(x, y));
      } else if (action === 'move' && touch) {
        await touch.move(x, y);
      } else if (action === 'end' && touch) {
        touches.delete(key);
        await touch.end();
      } else {
        throw new Error(`Finger ${finger} cannot ${action} while it is ${touch ? 'down' : 'up'}.`);
      }
      return true;
    },
  };
}
