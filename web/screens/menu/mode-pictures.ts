import type { ModeName } from '../../../rules/round/mode.ts';

export type CardName = ModeName | 'ten';

/** Each mode in thirteen by seven blocks. */
export const MODE_PICTURES: Readonly<Record<CardName, string>> = {
  solo: '......T...... .....TTT..... ............. ...........I. .J.......OOI. .JJJ...SSOOI. .LLLZ.SSZZLI.',
  versus:
    '..I........Z. ..I.......ZZ. ..I.......Z.. ..I.....L.... J..SS...LLOOT JJSS.O..XXXXX LLLTTO..XXXXX',
  pontrix:
    '..........T.. W........TT.. W.....W...T.W W...........W ..S.........W ..SSL...J.OO. ..ZSLL..JJJO.',
  party:
    'I....T....OO. I.S.TTT.L.OO. ISS.ZZJ.LLLJ. ............. .Z...O..J...S ZZT.LOO.JJ.SS GG.GLLG.G.GGG',
  ten: '.OO...I..LLL. .OO...I....L. ......I....L. .SSS..I...... .SSS..I..TT.. .SSS.....T... .ZZZZZJJJJ.O.',
};
