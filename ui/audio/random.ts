/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** Web Audio has no noise source and `Math.random` no seed, yet every device should render the same sound. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
