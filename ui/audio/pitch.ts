const SEMITONES_FROM_A = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, Bb: 1, B: 2, Db: -8, Ab: -1 };

/** A note in scientific pitch notation: "A4" is 440 Hz. */
export type Pitch = `${keyof typeof SEMITONES_FROM_A}${1 | 2 | 3 | 4 | 5 | 6}`;

export function hertz(pitch: Pitch): number {
  const semitones = SEMITONES_FROM_A[pitch.slice(0, -1) as keyof typeof SEMITONES_FROM_A];
  const octaves = Number(pitch.slice(-1)) - 4;
  return 440 * 2 ** (octaves + semitones / 12);
}
