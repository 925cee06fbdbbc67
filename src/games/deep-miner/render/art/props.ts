/** Small pictures for `spriteOf`. */

export const COIN = `
  ...5554...
  .55444432.
  .54411132.
  5441444432
  5444114432
  5444441432
  5441114432
  .44414432.
  .33334322.
  ...2222...
`;

export const FUEL_CAN = `
  S..4444.
  .S43..32
  .4444432
  44333332
  43533532
  43355332
  43355332
  43533532
  .222222.
`;

export const WRENCH = `
  ..55554..............55554..
  .5444443............5444443.
  ....44435555555555554443....
  .....443444444444444443.....
  ....54433333333333334433....
  .5444332............3444443.
  ..33322..............33222..
`;

export const BONE = `
  44.......44
  45444444443
  .333333333.
  43.......32
`;

export const FISH = `
  ...44..4.4.......4
  .4443..4.4.4.4..43
  44o43444444444443.
  .3333..3.3.3.3..33
  ...33..3.3.......3
`;

export const SKULL = `
  ...444444....
  .4444444443..
  4434444oo443.
  4444444oo4333
  .3.3.3.444333
  .......33332.
  ..4.4.43332..
  ..3333332....
`;

export const PEBBLE = `
  .443.
  44332
  .222.
`;

export const WORM = `
  .44....43
  3..3..3..
  ....33...
`;

export const CRYSTALS = `
  ....5.....
  ...542....
  ...542...4
  5..542..42
  42.542.432
  432542432.
  .4343232..
`;

export const FLOWER = `
  .w.
  wyw
  .w.
  .2.
  32.
  .23
`;

export const BUBBLE = `
  ..wwwwwwwwww..
  .wwwwwwwwwwww.
  wwwwwwwwwwwwww
  wwwwwwwwwwwwww
  wwwwwwwwwwwwww
  wwwwwwwwwwwwww
  wwwwwwwwwwwwww
  wwwwwwwwwwwwww
  wwwwwwwwwwwwww
  wwwwwwwwwwwwww
  wwwwwwwwwwwwww
  .wwwwwwwwwwww.
  ..wwwwwwwwww..
  .....wwww.....
  ......ww......
`;

export const PUDDLE = `
  ......344y43.....3443.........
  ..33444yyyy4443444yyy44433....
  3444yyyywwyyyyyyyyywyyyy444333
  .2333333333333333333333333322.
`;
