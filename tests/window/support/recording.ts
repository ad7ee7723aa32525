import { execFileSync } from "node:child_process";
import type { Desktop } from "./desktop";
import { waitFor } from "./processes";

const BYTES_PER_FRAME = 8;

/** Gives a desktop silent speakers, and keeps all that they play, as stereo floats. */
export class Recording {
  static readonly RATE = 44_100;
  private chunks: Buffer[] = [];
  private byteCount = 0;
  private heard = false;

  static async start(desktop: Desktop): Promise<Recording> {
    const socket = desktop.env.PULSE_SERVER.replace("unix:", "");
    desktop.serve([
      "pulseaudio",
      "-n",
      "--exit-idle-time=-1",
      `--load=module-native-protocol-unix socket=${socket} auth-anonymous=1`,
      `--load=module-null-sink sink_name=speakers format=float32le rate=${Recording.RATE} norewinds=1`,
    ]);
    await waitFor("the sound server", () =>
      execFileSync("pactl", ["info"], { env: desktop.env, stdio: "pipe" }),
    );

    const recording = new Recording();
    const format = ["--format=float32le", `--rate=${Recording.RATE}`, "--channels=2", "--latency-msec=200"];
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
