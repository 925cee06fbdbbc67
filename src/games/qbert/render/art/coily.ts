/** Coily, as an egg and as a raptor. */
import { compose, grid, type Grid } from '../../../../graphics/grid.js';
import { AIRBORNE, orb } from './colors.js';

const HEAD = grid(`
  f..ff............
  ffafgf...........
  .fahhhhll........
  aahlkklllllll....
  .allbkkkllhhhhll.
  ..llbbkblllllldll
  ..mllbkbllllllllm
  ..mmllllmmmmmmmmd
  ..dmmmkkwkwkwkwk.
`);
const JAWS = [
  grid('dmmmkwkwkwkm. .ddcbbbbbbc..'),
  grid('dmmkkkk...... dmmkrrrw.w.w. .ddcbbbbbbbc. ....cccccc...'),
  grid('dmmkkkkw.w.w. dmmkrrk...... .dmkrrrw.w.w. ..dcbbbbbbbc. .....ccccc...'),
];
const BODY = grid(`
  ..............mllbb.....
  ..............mllbb.....
  .......f.f.f.mllmbb.....
  ......hhlhhlllllbbc.....
  llhhlldlldlldllmbbcmll..
  mlldlldlldllllmdllllmmy.
  .dmmmmmmhhllmmmbddd.y.y.
  ...dddmlllllmdbbc.......
  ......dmlllmdccc........
  .......dmmmd............
`);
const TAILS = [grid('f... gf.. fal. .lll .mll ..mm'), grid('.... .... .... fg.. afll .amm')];
const STREAMING_TAIL = grid('gf...... ffahhll. .aamllll ....dmmm');
const KICK = grid('mmd...y. dmmd..yy .dmllly. ...mmmy.');
const TRAILING_LEG = grid('.....mmmd ...mlmd.. mllmd.... ymd...... y........');
const LEG = grid('.mmd.. mmd... md.y.. .mm.y. .mllmy');

const PEEK = grid(`
  k...k.....k...k
  .kkkkkkkkkkkkk.
  ..kbbkkkkkbbk..
  ..kbbkbkbkbbk..
  ..kbbkbkbkbbk..
  ...kbbbkbbbk...
  ....kkk.kkk....
`);
const EGG_SPOTS = [
  [6, 3],
  [12, 6],
  [2, 8],
  [5, 16],
  [12, 15],
];

export const egg = (frame: number): Grid => {
  const shell = orb(17, 20, 0.2, (x, y, tone) => {
    const isSpot = EGG_SPOTS.some(([left, top]) => Math.hypot(x - left, y - top) < 2.1);
    return isSpot && 'eaff'[tone];
  });
  return compose(17, 20, [
    [shell, 0, 0],
    [frame === 1 ? PEEK.slice(0, 2) : PEEK, 1, 8],
  ]);
};

export const raptor = (frame: number): Grid => {
  const isPouncing = frame === AIRBORNE;
  const [right, down] = isPouncing ? [19, 4] : [17, 2 - frame];
  return compose(38, 27, [
    isPouncing ? [STREAMING_TAIL, 0, 14] : [TAILS[frame], 3, 12],
    isPouncing ? [KICK, 20, 20] : [LEG, 19, 22],
    [BODY, 7, 12],
    isPouncing ? [TRAILING_LEG, 7, 21] : [LEG, 13, 22],
    [HEAD, right, down],
    [JAWS[frame], right + 3, down + 9],
  ]);
};
