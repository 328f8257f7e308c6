/** The faces and colours that people choose from, in the order of the protocol's indexes. */

// prettier-ignore
export const FACES: readonly { readonly name: string; readonly drawing: string }[] = [
  { name: 'Cat', drawing: '#........# #p......p# #p######p# ########## ##.####.## ##.####.## o###pp###o ###.##.### o###..###o .########.' },
  { name: 'Frog', drawing: '.ooo..ooo. .o.o..o.o. #ooo##ooo# ########## ########## p.######.p ##......## ###.pp.### .########. ##......##' },
  { name: 'Robot', drawing: '....rr.... ....oo.... .########. .#......#. o#.y..y.#o o#......#o .########. .#o.oo.o#. .########. ...####...' },
  { name: 'Ghost', drawing: '...####... .########. .########. #oo###oo## #o.###o.## ########## ####..#### ####..#### ########## #.##..##.#' },
  { name: 'Bear', drawing: '###....### #p######p# .########. ########## ##.####.## ###oooo### ##oo..oo## ##oooooo## .##oppo##. ..######..' },
  { name: 'Rabbit', drawing: '.##....##. .#p....p#. .#p....p#. .########. ########## ##.####.## #p##..##p# ########## .###oo###. ..##oo##..' },
  { name: 'Owl', drawing: '#........# ########## #ooo##ooo# #o.o##o.o# #oooyyooo# ####yy#### ########## ##o#oo#o## .########. ..yy..yy..' },
  { name: 'Alien', drawing: 'y........y .#......#. ..######.. .########. #..####..# #o..##o..# ##..##..## .########. ..##..##.. ...####...' },
  { name: 'Fox', drawing: '#........# ##......## #o#....#o# ########## ########## ##.####.## oo######oo .ooo##ooo. ..oo..oo.. ...oooo...' },
  { name: 'Octopus', drawing: '..######.. .########. ########## ##o.##o.## ##..##..## #p######p# .###..###. .########. .#.#..#.#. ##.#..#.##' },
  { name: 'Pig', drawing: '##......## .########. ########## ##.####.## ########## ##pppppp## ##p.pp.p## ##pppppp## .########. ..######..' },
  { name: 'Penguin', drawing: '..######.. .########. ##oo##oo## #oooooooo# #o.oooo.o# #oooyyooo# #pooyyoop# ##oooooo## .##oooo##. .yyy..yyy.' },
  { name: 'Cyclops', drawing: 'o........o oo######oo .########. ###oooo### ##oo..oo## ###oooo### ########## #.o....o.# ##......## .########.' },
  { name: 'Dog', drawing: '..######.. oo######oo oo######oo oo.####.oo oo######oo o###..###o .###..###. .#.####.#. .##.pp.##. ..##pp##..' },
  { name: 'Toadstool', drawing: '...####... .##oo####. ###oo###o# #o####oo## ########## .oooooooo. .oo.oo.oo. .poooooop. .ooo..ooo. ..oooooo..' },
  { name: 'Crab', drawing: '#.#....#.# ###....### .#.o..o.#. .#.o..o.#. .########. ##.####.## #p######p# ###....### .########. #.#....#.#' },
];

/** theme.css has their values, as `--player-0` and so on. Neighbours are far apart in hue. */
// prettier-ignore
export const COLOUR_NAMES: readonly string[] = [
  'Red', 'Sky', 'Yellow', 'Green', 'Violet', 'Orange', 'Teal', 'Pink',
  'Blue', 'Lime', 'Brown', 'Magenta', 'Mint', 'Grey', 'Lilac', 'Olive',
];
