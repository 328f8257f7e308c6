import { msg } from '@lit/localize';

/** In the order of `FACES`. */
export function faceNames(): string[] {
  // prettier-ignore
  return [
    msg('Cat'), msg('Frog'), msg('Robot'), msg('Ghost'),
    msg('Bear'), msg('Rabbit'), msg('Owl'), msg('Alien'),
    msg('Fox'), msg('Octopus'), msg('Pig'), msg('Penguin'),
    msg('Cyclops'), msg('Dog'), msg('Toadstool'), msg('Crab'),
  ];
}

/** theme.css has their values, as `--player-0` and so on. Neighbours are far apart in hue. */
export function colourNames(): string[] {
  // prettier-ignore
  return [
    msg('Red'), msg('Sky'), msg('Yellow'), msg('Green'),
    msg('Violet'), msg('Orange'), msg('Teal'), msg('Pink'),
    msg('Blue'), msg('Lime'), msg('Brown'), msg('Magenta'),
    msg('Mint'), msg('Grey'), msg('Lilac'), msg('Olive'),
  ];
}
