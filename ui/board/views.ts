import type { Theme } from "../app/theme";
import { GlassView } from "./glass/view";
import type { BoardView } from "./view";

/** The view of each look. Each is made once and kept, because browsers are slow to free a WebGL context. */
export class Views {
  readonly #glass = new GlassView();
  readonly #onBroken: () => void;
  #paper: Promise<BoardView> | undefined;

  /** After `onBroken`, ask for the view again. */
  constructor(onBroken: () => void) {
    this.#onBroken = onBroken;
  }

  async of(theme: Theme): Promise<BoardView> {
    if (theme === "glass") return this.#glass;
    this.#paper ??= this.#loadPaper();
    return this.#paper;
  }

  /** Paper is fetched apart from the menu, being most of the script. Where it cannot run, SVG stands in. */
  async #loadPaper(): Promise<BoardView> {
    try {
      const { PaperView } = await import("./paper/view");
      const view = new PaperView(() => {
        view.dispose();
        this.#paper = undefined;
        this.#onBroken();
      });
      return view;
    } catch (error) {
      console.warn("Drawing the board without WebGL:", error);
      return this.#glass;
    }
  }
}
