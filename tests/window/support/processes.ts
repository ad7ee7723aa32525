// Starting, finding and ending the programs that a test needs.

import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 90_000;

/** Asks again and again until the answer is truthy. An error counts as "not yet". */
export async function waitFor<T>(
  what: string,
  ask: () => T | Promise<T>,
  signal?: AbortSignal,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE_MS;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await sleep(20, null, { signal });
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach(killGroup));

function killGroup(child: ChildProcess) {
  if (!running.delete(child)) return;
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}

/** Starts a program in a process group of its own, so that `stop` ends its children too. */
export function start([program, ...args]: string[], options: SpawnOptions): ChildProcess {
  const child = spawn(program, args, { stdio: "ignore", ...options, detached: true });
  running.add(child);
  return child;
}

export async function stop(child: ChildProcess) {
  const ended = child.exitCode !== null || child.signalCode !== null || once(child, "exit");
  killGroup(child);
  await ended;
}

/** The ids of a process's children, their children and so on, each before its own children. */
export function descendants(pid: number): number[] {
  const parents = readdirSync("/proc")
    .map(Number)
    .filter(Boolean)
    .map((id) => [id, Number(statOf(id)?.[1])]);
  const below = (parent: number): number[] =>
    parents.filter(([, its]) => its === parent).flatMap(([id]) => [id, ...below(id)]);
  return below(pid);
}

/** The fields of /proc/PID/stat from the state on, or `null` if the process is gone. */
export function statOf(pid: number): string[] | null {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
  } catch {
    return null;
  }
}

/** A zombie with threads left may still hold its files. */
export function hasEnded(pid: number): boolean {
  const stat = statOf(pid);
  return !stat || (stat[0] === "Z" && stat[17] === "1");
}
