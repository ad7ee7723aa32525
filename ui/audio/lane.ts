const FADE_SECONDS = 0.008;

interface Voice {
  source: AudioBufferSourceNode;
  fader: GainNode;
  gain: number;
}

/** Plays one sound at a time, which bounds both the level and the number of nodes however fast taps come. */
export class Lane {
  readonly #output: AudioNode;
  readonly #onEnded: () => void;
  #playing: Voice | undefined;
  #fading: Voice | undefined;

  constructor(output: AudioNode, onEnded: () => void) {
    this.#output = output;
    this.#onEnded = onEnded;
  }

  get busy(): boolean {
    return this.#playing !== undefined;
  }

  play(buffer: AudioBuffer, gain: number, playbackRate = 1): void {
    const { context } = this.#output;
    const start = this.#makeWay(context.currentTime);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const fader = new GainNode(context, { gain });
    source.connect(fader).connect(this.#output);
    source.onended = () => {
      this.stop();
      this.#onEnded();
    };
    source.start(start);
    this.#playing = { source, fader, gain };
  }

  stop(): void {
    release(this.#fading);
    release(this.#playing);
    this.#fading = undefined;
    this.#playing = undefined;
  }

  /** Fades out what is playing, since a cut would click, and returns when the lane is free. */
  #makeWay(now: number): number {
    if (!this.#playing) return now;
    const free = now + FADE_SECONDS;
    release(this.#fading);
    this.#fading = this.#playing;
    const { source, fader, gain } = this.#fading;
    source.onended = null;
    fader.gain.setValueAtTime(gain, now).linearRampToValueAtTime(0, free);
    return free;
  }
}

function release(voice: Voice | undefined): void {
  if (!voice) return;
  voice.source.onended = null;
  voice.source.stop();
  voice.source.disconnect();
  voice.fader.disconnect();
}
