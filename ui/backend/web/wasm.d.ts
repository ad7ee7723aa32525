// What src-tauri/crates/web exports, stated here so that types can be checked before anything is built.
// Every string but a file's name is JSON, of a type in messages.ts.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function saveFile(): string;

export class Session {
  constructor(seed: bigint, stored: string);
  handle(input: string, now: number): string;
  job(): string;
  update(): string;
}

export class Engine {
  run(job: string, signal: { shouldStop(): boolean }): string;
}
