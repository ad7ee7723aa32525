import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { App } from "./app";
import { DEVICES } from "./browser";

const PATIENCE_MS = 60_000;

export interface VisitOptions extends BrowserContextOptions {
  device?: keyof typeof DEVICES;
  /** `null` leaves `?seed=` out. */
  seed?: number | null;
  /** Runs before the first page opens, to add init scripts or routes. */
  prepare?: (context: BrowserContext) => Promise<unknown>;
}

/** One player's browser, with storage of its own. It notes every error, and every request that leaves the origin. */
export class Visit {
  readonly problems: string[] = [];

  private constructor(
    readonly context: BrowserContext,
    readonly url: string,
    private hasTouch: boolean,
  ) {
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => this.problems.push(`${error.error().stack ?? error.error()}`));
    context.on("console", (message) => {
      if (message.type() === "error") this.problems.push(`${message.text()} (${message.location().url})`);
    });
    context.on("request", (request) => {
      const leaves = new URL(request.url()).origin !== new URL(url).origin;
      if (leaves) this.problems.push(`A request left the origin: ${request.url().slice(0, 200)}`);
    });
  }

  /** The service worker is off unless `serviceWorkers: "allow"` asks for it, since filling its cache costs time. */
  static async begin(browser: Browser, site: string, options: VisitOptions = {}): Promise<Visit> {
    const { device = "smallPhone", seed = 1, prepare, ...rest } = options;
    const settings: BrowserContextOptions = { serviceWorkers: "block", ...DEVICES[device], ...rest };
    const context = await browser.newContext(settings);
    const visit = new Visit(context, seed === null ? site : `${site}?seed=${seed}`, !!settings.hasTouch);
    await prepare?.(context);
    return visit;
  }

  async openTab(url = this.url): Promise<App> {
    const page = await this.context.newPage();
    await page.goto(url);
    return new App(page, await this.context.newCDPSession(page), this.hasTouch);
  }

  /** Forgets the problems that a test has caused on purpose. */
  excuse(expected: RegExp) {
    this.problems.splice(0, Infinity, ...this.problems.filter((problem) => !expected.test(problem)));
  }
}
