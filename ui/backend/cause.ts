/** What was thrown, in words. */
export function causeOf(error: unknown): string {
  // Chromium's error for a spent quota has a name and no message.
  return error instanceof Error ? error.message || error.name : String(error);
}
