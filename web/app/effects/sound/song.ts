// The music of a round, in A minor.

/**
 * A bar is its chord's root, its third (3 semitones for minor, 4 for major), and eight quavers of
 * melody, in which `-` holds a note and `.` is a rest.
 */
type Bar = readonly [root: string, third: 3 | 4, melody: string];

// prettier-ignore
const VERSE: readonly Bar[] = [
  ['A2', 3, 'A4 .  A4 E5  -   D5 E5 . '],
  ['F2', 4, 'A5 -  .  G5  -   F5 C5 . '],
  ['C3', 4, 'G4 .  G4 E5  -   D5 E5 G5'],
  ['G2', 4, 'D5 -  -  B4  -   -  G4 . '],
  ['A2', 3, 'A4 .  A4 E5  -   D5 E5 . '],
  ['F2', 4, 'A5 -  .  G5  A5  .  F5 . '],
  ['D3', 3, 'F5 .  F5 D5  -   A4 D5 F5'],
  ['E2', 4, 'E5 -  -  B4  -   -  G#4 .'],
];

// prettier-ignore
const CHORUS: readonly Bar[] = [
  ['F2', 4, 'C5 -  -  F5  -   -  G5 A5'],
  ['G2', 4, 'B5 -  -  G5  -   -  D5 . '],
  ['E2', 3, 'G5 -  E5 .   B4  D5 E5 G5'],
  ['A2', 3, 'A5 -  -  -   .   C5 D5 E5'],
  ['D3', 3, 'F5 -  -  A5  -   -  F5 D5'],
  ['G2', 4, 'G5 -  D5 .   B4  D5 G5 B5'],
  ['C3', 4, 'C6 -  G5 .   E5  -  C5 . '],
  ['E2', 4, 'B4 .  E5 .   G#5 -  -  . '],
];

// prettier-ignore
const BRIDGE: readonly Bar[] = [
  ['D3', 3, 'A4 -  -  -   .   .  .  . '],
  ['D3', 3, '.  .  .  F4  A4  .  C5 . '],
  ['A2', 3, 'E5 -  -  -   .   .  .  . '],
  ['A2', 3, '.  .  .  A4  G4  .  E4 . '],
  ['F2', 4, 'F4 -  -  -   .   .  .  . '],
  ['G2', 4, '.  .  .  G4  B4  .  D5 . '],
  ['E2', 4, 'E5 -  -  -   .   .  .  . '],
  ['E2', 4, '.  .  E4 .   G#4 .  B4 . '],
];

/** One semiquaver. Pitches are in semitones from the A at 440 Hz. */
export interface Step {
  /** The root, the third and the fifth. */
  readonly chord: readonly [number, number, number];
  /** The melody's note that starts here, and how many steps it lasts. */
  readonly note: { readonly pitch: number; readonly steps: number } | null;
}

export const STEPS_PER_BEAT = 4;
const SCALE = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];

function pitchOf(name: string): number {
  return SCALE.indexOf(name.slice(0, -1)) - SCALE.indexOf('A') + 12 * (Number(name.slice(-1)) - 4);
}

function stepsOf([rootName, third, melody]: Bar): Step[] {
  const root = pitchOf(rootName);
  const chord = [root, root + third, root + 7] as const;
  const marks = melody.trim().split(/ +/);
  return marks.flatMap((mark, index) => {
    const quavers = 1 + [...marks.slice(index + 1), '.'].findIndex((next) => next !== '-');
    const note = '-.'.includes(mark) ? null : { pitch: pitchOf(mark), steps: 2 * quavers };
    return [
      { chord, note },
      { chord, note: null },
    ];
  });
}

export const SONG: readonly Step[] = [VERSE, VERSE, CHORUS, BRIDGE, CHORUS].flat().flatMap(stepsOf);
