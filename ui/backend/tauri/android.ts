// Android's system bars and Back button. Elsewhere these do nothing.

import { onBackButtonPress } from "@tauri-apps/api/app";
import type { PluginListener } from "@tauri-apps/api/core";

/** What `MainActivity.kt` gives the page. */
interface Activity {
  /** Sets the `--inset-*` variables on the root, and the colour of the system bars' icons. */
  fitSystemBars(darkPage: boolean): void;
}

const activity = () => (globalThis as { SupertacActivity?: Activity }).SupertacActivity;

export function connectActivity(): void {
  if (!activity()) return;
  const root = document.documentElement;
  const fitBars = () => activity()?.fitSystemBars((root.dataset.theme ?? "paper") !== "paper");
  new MutationObserver(fitBars).observe(root, { attributeFilter: ["data-theme"] });
  fitBars();
}

let backHandler: (() => void) | null = null;
let backListener: PluginListener | null = null;
let backSettled = Promise.resolve();

/** A listener swallows every press, so there is one only while there is a handler. */
export function setBackHandler(handler: (() => void) | null): void {
  if (!activity()) return;
  backHandler = handler;
  backSettled = backSettled.then(settleBackListener).catch(console.error);
}

async function settleBackListener(): Promise<void> {
  if (backHandler && !backListener) {
    backListener = await onBackButtonPress(() => backHandler?.());
  } else if (!backHandler && backListener) {
    await backListener.unregister();
    backListener = null;
  }
}
