import { type Desktop, SAMPLE_RATE } from "./desktop";
import { waitFor } from "./processes";

const BYTES_PER_FRAME = 8;

/** Gives a desktop silent speakers, and keeps all that they play, as stereo floats. */
export class Recording {
  private chunks: Buffer[] = [];
  private byteCount = 0;
  private heard = false;

  static async start(desktop: Desktop): Promise<Recording> {
    await desktop.addSpeakers();
    const recording = new Recording();
    const format = ["--format=float32le", `--rate=${SAMPLE_RATE}`, "--channels=2", "--latency-msec=200"];
    desktop.serve(["parec", "--device=speakers.monitor", ...format]).stdout.on("data", (chunk: Buffer) => {
      recording.chunks.push(chunk);
      recording.byteCount += chunk.length;
      recording.heard ||= chunk.some(Boolean);
    });
    await waitFor("the recording to begin", () => recording.length);
    return recording;
  }

  /** In frames. */
  get length(): number {
    return Math.floor(this.byteCount / BYTES_PER_FRAME);
  }

  /** The first frame that is not silent, once there is one. */
  get firstSound(): number | null {
    const frame = this.heard ? this.channel(0).findIndex((sample) => sample !== 0) : -1;
    return frame < 0 ? null : frame;
  }

  bytes(): Buffer {
    return Buffer.concat(this.chunks);
  }

  channel(channel: 0 | 1): Float32Array {
    const bytes = this.bytes();
    return Float32Array.from({ length: this.length }, (_, frame) =>
      bytes.readFloatLE(frame * BYTES_PER_FRAME + channel * 4),
    );
  }
}
