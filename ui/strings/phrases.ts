import type { Mark } from "../generated/protocol";

const PLACES = [
  "top-left",
  "top-middle",
  "top-right",
  "middle-left",
  "centre",
  "middle-right",
  "bottom-left",
  "bottom-middle",
  "bottom-right",
];

export const MARK_NAMES: Record<Mark, string> = { x: "X", o: "O", t: "Triangle", s: "Square" };

export function place(index: number): string {
  return PLACES[index] ?? "";
}

export function theBoard(index: number): string {
  return `the ${place(index)} board`;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** Rust's causes are clauses, to follow a colon or to stand alone. */
export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.!?]$/.test(clause) ? "" : "."}`;
}
