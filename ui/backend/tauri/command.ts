import { type InvokeArgs, invoke } from "@tauri-apps/api/core";

/** A failed command. `kind` is set where our shell refused it, and not where Tauri did. */
export class CommandError extends Error {
  readonly kind: string | undefined;

  constructor(failure: string | { kind?: string; message: string }) {
    super(typeof failure === "string" ? failure : failure.message);
    this.kind = typeof failure === "string" ? undefined : failure.kind;
  }
}

export function command<T = void>(name: string, args?: InvokeArgs): Promise<T> {
  return invoke<T>(name, args).catch((failure) => Promise.reject(new CommandError(failure)));
}
