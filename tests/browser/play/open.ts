import { openApp } from "../support";

/** Sound and motion are off unless a test is about them: a software renderer and synthesiser pay dearly for both. */
export const open = (options = {}) => openApp({ reducedMotion: "reduce", sound: false, ...options });
