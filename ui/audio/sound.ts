import { EFFECTS, type Effect, renderEffect } from "./effects";
import { Mixer, type Volumes } from "./mixer";
import { renderMusic } from "./music";
import type { Clip } from "./studio";

/** A press wakes the device ahead of the move; browsers differ in which of the others unlocks audio. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];

interface Output {
  context: AudioContext;
  mixer: Mixer;
  hasMusic: boolean;
}

/** The game's music and effects. Its context runs only while there is something to hear. */
export class Sound {
  readonly #lifetime = new AbortController();
  readonly #clips = new Map<Effect, Clip>();
  #volumes: Volumes = { music: 0.5, effects: 0.8 };
  #output: Output | undefined;
  #effectsRendered: Promise<void> | undefined;
  #gestureSeen = false;

  /** Creating the context can block for 200 ms, so call this after the first frame. It never throws. */
  warmUp(): void {
    if (this.#output || this.#lifetime.signal.aborted) return;
    this.#openOutput();
    if (this.#output) this.#listen();
  }

  /** Each volume runs from 0 (off) to 1. Repeating the current values costs nothing. */
  setVolumes(music: number, effects: number): void {
    const volumes = { music: clampVolume(music), effects: clampVolume(effects) };
    if (volumes.music === this.#volumes.music && volumes.effects === this.#volumes.effects) return;
    this.#volumes = volumes;
    if (!this.#output) return;
    const { context, mixer } = this.#output;
    mixer.setVolumes(volumes);
    // Lets a fade to silence finish before the context sleeps.
    if (context.state === "running") mixer.linger();
    this.#prepareMusic();
    this.#wakeOrSleep();
  }

  /** `seat` (0 to 3) picks the mark's click. An effect that cannot be heard now is dropped, never kept. */
  play(effect: Effect, seat = 0): void {
    const clip = this.#clips.get(effect);
    if (!this.#output || !clip || this.#volumes.effects === 0 || document.hidden) return;
    const { context, mixer } = this.#output;
    if (!this.#gestureSeen && context.state !== "running") return;
    mixer.play(effect, clip, seat);
    mixer.linger();
    this.#wakeOrSleep();
  }

  dispose(): void {
    this.#lifetime.abort();
    this.#output?.mixer.stopEffects();
    this.#output?.context.close().catch(ignoreRefusal);
    this.#output = undefined;
    this.#clips.clear();
  }

  /** Rendered effects belong to no context, so they outlive one that the system has closed. */
  #openOutput(): void {
    try {
      shareTheSpeaker();
      const context = new AudioContext();
      const mixer = new Mixer(context, this.#volumes, () => this.#wakeOrSleep());
      this.#output = { context, mixer, hasMusic: false };
      // `state` lags behind a request, so what is wanted may have changed by the time it lands.
      context.onstatechange = () => this.#wakeOrSleep();
      this.#effectsRendered ??= this.#renderEffects().catch((error) => this.#report(error));
      this.#prepareMusic();
      this.#wakeOrSleep();
    } catch (error) {
      this.#report(error);
    }
  }

  /** The listeners stay for good: iOS can interrupt audio at any time, and then wants a new gesture. */
  #listen(): void {
    const options = { signal: this.#lifetime.signal, capture: true, passive: true };
    const onGesture = ({ type }: Event): void => {
      this.#gestureSeen = true;
      if (this.#output?.context.state === "closed") this.#openOutput();
      // The rest of a tap comes within the linger that its press began.
      const covered = !type.endsWith("down") && this.#output?.mixer.busy;
      if (this.#volumes.effects > 0 && !covered) this.#output?.mixer.linger();
      this.#wakeOrSleep();
    };
    const onVisibilityChange = (): void => {
      if (document.hidden) this.#output?.mixer.stopEffects();
      this.#wakeOrSleep();
    };
    for (const gesture of GESTURES) document.addEventListener(gesture, onGesture, options);
    document.addEventListener("visibilitychange", onVisibilityChange, options);
  }

  #wakeOrSleep(): void {
    if (!this.#output) return;
    const { context, mixer } = this.#output;
    const wanted = !document.hidden && (this.#volumes.music > 0 || mixer.busy);
    if (wanted === (context.state === "running")) return;
    (wanted ? context.resume() : context.suspend()).catch(ignoreRefusal);
  }

  async #renderEffects(): Promise<void> {
    for (const effect of Object.keys(EFFECTS) as Effect[]) {
      const clip = await renderEffect(effect);
      if (this.#lifetime.signal.aborted) return;
      this.#clips.set(effect, clip);
    }
  }

  /** The loop is rendered after the effects, and only for a player who has the music on. */
  #prepareMusic(): void {
    this.#effectsRendered?.then(() => {
      const output = this.#output;
      if (!output || output.hasMusic || this.#volumes.music === 0) return;
      output.hasMusic = true;
      // Only the context keeps the loop. WebKit lets garbage pile up in proportion to all that scripts hold.
      renderMusic(this.#lifetime.signal)
        .then((loop) => output.mixer.startMusic(loop))
        .catch((error) => this.#report(error));
    });
  }

  #report(error: unknown): void {
    if (!this.#lifetime.signal.aborted) console.warn("Sound is unavailable:", error);
  }
}

function clampVolume(volume: number): number {
  return volume > 0 ? Math.min(volume, 1) : 0;
}

/** On iOS, plays beside the player's own music instead of stopping it, and obeys the silent switch. */
function shareTheSpeaker(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient";
}

/** A device that is missing or in a phone call refuses; the next gesture asks again. */
function ignoreRefusal(): void {}
