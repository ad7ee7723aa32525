const TICK_MS = 1000;

/** Notices a worker that has died in silence. It counts ticks, so that time spent frozen or asleep is not held against it. */
export class Watchdog {
  private timer?: ReturnType<typeof setInterval>;

  constructor(private bark: () => void) {}

  start(patienceMs: number): void {
    this.stop();
    let waitedMs = 0;
    this.timer = setInterval(() => {
      waitedMs += TICK_MS;
      if (waitedMs < patienceMs) return;
      this.stop();
      this.bark();
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
