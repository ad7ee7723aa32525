// A desktop of the tests' own: a screen, a window manager, a session bus and a home folder.

import { type ChildProcess, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { start, stop, waitFor } from "./processes";

export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "supertac-desktop-"));
  /** Nothing of the real desktop's gets in, so a test cannot reach the tester's screen, speakers or saves. */
  readonly env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    PULSE_SERVER: `unix:${this.home}/pulse.socket`,
    NO_AT_BRIDGE: "1",
    GTK_USE_PORTAL: "0",
  };
  private services: ChildProcess[] = [];

  static async open(): Promise<Desktop> {
    const desktop = new Desktop();
    const screen = ["-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"];
    desktop.env.DISPLAY = `:${await desktop.firstLineOf(["Xvfb", "-displayfd", "1", ...screen])}`;
    // With no service folders the bus starts no portals, which take long to find that there is no desktop.
    const bus = [
      "dbus-daemon",
      "--nofork",
      "--print-address",
      `--config-file=${import.meta.dirname}/bus.conf`,
    ];
    desktop.env.DBUS_SESSION_BUS_ADDRESS = await desktop.firstLineOf(bus);
    desktop.serve(["openbox"]);
    await waitFor("the window manager", () => desktop.xdotool("get_num_desktops"));
    return desktop;
  }

  /** Runs a program until the desktop closes. */
  serve(command: string[]): ChildProcess {
    const child = start(command, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    this.services.push(child);
    return child;
  }

  private async firstLineOf(command: string[]): Promise<string> {
    const child = this.serve(command);
    const failed = once(child, "exit").then(() => [""]);
    const [line] = await Promise.race([once(child.stdout, "data"), failed]);
    if (!line) throw new Error(`${command[0]} did not start`);
    return String(line).trim();
  }

  xdotool(...args: (string | number)[]): string {
    return execFileSync("xdotool", args.map(String), {
      env: this.env,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  }

  newFolder(): string {
    return mkdtempSync(join(this.home, "data-"));
  }

  async close() {
    for (const service of this.services.reverse()) await stop(service);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }
}
