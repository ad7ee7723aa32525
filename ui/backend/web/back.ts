/** The two entries that we keep in the browser's history. */
const OUTER = "supertac:outer";
const INNER = "supertac:inner";

/** While there is a handler, an inner entry in the browser's history catches Back. Without one, Back leaves the site. */
export class BackButton {
  private handler: (() => void) | null = null;
  /** Set during a step of our own, which the browser reports just as it does a press of Back. */
  private stepping = false;

  constructor() {
    addEventListener("popstate", () => {
      const pressed = !this.stepping && history.state === OUTER && this.handler !== null;
      this.stepping = pressed;
      if (!pressed) return this.align();
      // Chrome skips an entry that is added with no tap in between, so the old one is used again.
      history.forward();
      this.handler?.();
    });
    // A reload keeps the inner entry, and the game starts at the menu.
    this.align();
  }

  setHandler(handler: (() => void) | null): void {
    this.handler = handler;
    this.align();
  }

  private align(): void {
    if (this.stepping) return;
    const inside = history.state === INNER;
    if (inside && !this.handler) {
      this.stepping = true;
      history.back();
    } else if (!inside && this.handler) {
      history.replaceState(OUTER, "");
      history.pushState(INNER, "");
    }
  }
}
