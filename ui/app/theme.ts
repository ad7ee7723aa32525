import type { Settings } from "../generated/protocol";

export type Theme = "paper" | "dark" | "glass";

export function themeOf({ look, dark }: Settings): Theme {
  if (look === "glass") return "glass";
  return dark ? "dark" : "paper";
}

/** Switches the colour tokens, and the browser's own bars with them. */
export function applyTheme(theme: Theme): void {
  const root = document.documentElement;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  const background = getComputedStyle(root).getPropertyValue("--background").trim();
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
