const INSIDE = "supertac:inside";

/** While there is a handler, one extra entry in the browser's history catches Back. Without one, Back leaves the site. */
export class BackButton {
  private handler: (() => void) | null = null;
  /** Set while we take our entry off, which the browser reports as it does a press of Back. */
  private leaving = false;

  constructor() {
    addEventListener("popstate", () => {
      const pressed = !this.leaving && history.state !== INSIDE;
      this.leaving = false;
      if (pressed) this.handler?.();
      this.align();
    });
    // A reload keeps the entry, and the game starts at the menu.
    this.align();
  }

  setHandler(handler: (() => void) | null): void {
    this.handler = handler;
    this.align();
  }

  private align(): void {
    const inside = history.state === INSIDE;
    if (this.leaving || inside === (this.handler !== null)) return;
    this.leaving = inside;
    if (inside) history.back();
    else history.pushState(INSIDE, "");
  }
}
