import type { ModeName } from '../../../rules/round/mode.ts';

export type CardName = ModeName | 'ten';

interface ModePicture {
  readonly still: string;
  /** Lies over the other, and moves while its mode is chosen. */
  readonly moving: string;
}

/** Each mode in thirteen by seven blocks. Empty rows at the bottom are left out. */
export const MODE_PICTURES: Readonly<Record<CardName, ModePicture>> = {
  solo: {
    still:
      '............. ............. ............. ............I J.........OOI JJJZ...SS.OOI LLLZZ.SSLLLJI',
    moving: '............. ....TTT...... .....T.......',
  },
  versus: {
    still:
      '............. ............. ............. ........L.... J..SS...LLOOT JJSS.O..XXXXX LLLT.O..XXXXX',
    moving: '..I........Z. ..I.......ZZ. ..I.......Z.. ..I..........',
  },
  pontrix: {
    still:
      '..........T.. W........TT.. W.........T.W W...........W ..S.........W ..SSL...J.OO. ..ZSLL..JJJO.',
    moving: '............. ............. ......W......',
  },
  party: {
    still:
      '............. I.S.....L.... ISS.ZZJ.LLLJ. ............. ............. ZZT.L...JJ.SS GG.GLLG.G.GGG',
    moving: '....TTT...OO. ............. ............. ............. .Z...OO.J...S',
  },
  ten: {
    still:
      '.OO.......LLL .OO.........L ............L .SSS......... .SSS.....TT.. .SSS.....T... .ZZZZZJJJJ.O.',
    moving: '......I...... ......I...... ......I...... ......I......',
  },
};

export function coloursOf(mode: CardName): string {
  return `--accent:var(--${mode});--lamp:var(--lamp-${mode})`;
}
