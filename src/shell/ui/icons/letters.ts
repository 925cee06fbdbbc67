/** Our display letters, 40 units high. Each is an export of its own, so a script holds only those of its logo. */
export type Letter = readonly [width: number, stroke: string];

export const B: Letter = [25, 'M0 19H10C27 19 27 0 10 0H0V40H11C30 40 30 19 11 19'];
export const D: Letter = [27, 'M0 0V40H8C33 40 33 0 8 0Z'];
export const E: Letter = [21, 'M21 0H0V40H21M0 20H15'];
export const G: Letter = [29, 'M26 3C15-5 0 1 0 20C0 45 29 47 29 23H18'];
export const I: Letter = [0, 'M0 0V40'];
export const J: Letter = [20, 'M20 0V27C20 44 0 44 0 30'];
export const M: Letter = [32, 'M0 40V0L16 26 32 0V40'];
export const N: Letter = [26, 'M0 40V0L26 40V0'];
export const O: Letter = [30, 'M15 0C-5 0-5 40 15 40S35 0 15 0Z'];
export const P: Letter = [24, 'M0 40V0H10C29 0 29 24 10 24H0'];
export const Q: Letter = [31, 'M15 0C-5 0-5 40 15 40S35 0 15 0ZM19 31Q24 46 35 47'];
export const R: Letter = [25, 'M0 40V0H10C29 0 29 23 10 23H0M12 23L25 40'];
export const S: Letter = [24, 'M23 3C14-4 0-1 0 10C0 23 24 17 24 30C24 42 8 44-1 36'];
export const T: Letter = [26, 'M-2 0H26M12 0V40'];
export const U: Letter = [26, 'M0 0V26C0 45 26 45 26 26V0'];
export const SHORT_I: Letter = [0, 'M0 21V40'];
