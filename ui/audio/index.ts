export type { Effect } from "./effects";
export { Sound } from "./sound";
