import type { Theme } from "../app/theme";
import { GlassView } from "./glass/view";
import type { BoardView } from "./view";

/** Paper is fetched apart from the menu, being most of the script. Where it cannot run, the SVG view stands in. */
export async function loadView(theme: Theme, onBroken: () => void): Promise<BoardView> {
  if (theme === "glass") return new GlassView();
  try {
    const { PaperView } = await import("./paper/view");
    return new PaperView(onBroken);
  } catch (error) {
    console.warn("Drawing the board without WebGL:", error);
    return new GlassView();
  }
}
