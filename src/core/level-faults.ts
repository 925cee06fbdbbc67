/** What can be wrong with levels: the English for each fault, by its code. */
export const LEVEL_CAUSES = {
  faultEmpty: 'there is no map',
  faultTooLong: 'the text is over {most} characters',
  faultTooManyMaps: 'there are more than {most} maps',
  faultRows: 'this map has {found} rows, and needs {wanted}',
  faultRow: 'this row has {found} cells, and needs {wanted}',
  faultLetter: '“{letter}” is not one of the letters {letters}',
  faultNoMap: 'no map follows this line',

  faultNoEmerald: 'this map has no emerald to collect',
  faultNoWayIn: 'monsters have no way in: a tunnel must lead from the top right corner',
  faultBagOnStart: 'a bag stands on the start, in the middle of the bottom row',
  faultTooManyBags: 'this map has more than {most} bags',

  faultNoCritter: 'this map has no critter to pop',
  faultStart: 'the start, in the middle of the top row, must be a tunnel',
  faultTooNear: 'this critter is under {least} cells from the start',
  faultWalledIn: 'rocks leave no way to this critter',
  faultCrowd: 'too many critters at once: put some in the queue',
  faultLooseRock: 'this rock needs dirt under it',
  faultTooManyRocks: 'this map has more than {most} rocks',
  faultLongQueue: 'the queue has more than {most} critters',
};

export type LevelCause = keyof typeof LEVEL_CAUSES;

/** Its message is English. `label` and `values` let an element word it in any language. */
export class LevelError extends RangeError {
  readonly label: LevelCause;
  readonly values: { line: number } & Record<string, string | number>;

  constructor(label: LevelCause, values: LevelError['values']) {
    const words = LEVEL_CAUSES[label].replace(/\{(\w+)\}/g, (_, name: string) =>
      String(values[name]),
    );
    super(`levels, line ${values.line}: ${words}.`);
    this.label = label;
    this.values = values;
  }
}
