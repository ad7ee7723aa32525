/**
 * WebKit caches a style for each parent that sets a custom property, and keeps it when the element has gone: about
 * 30 KB a move. Replacing a style sheet, even one that matches nothing, is what empties that cache.
 */
export function emptyStyleCache(): void {
  const isWebKit = navigator.vendor.startsWith("Apple");
  if (!isWebKit || !document.adoptedStyleSheets) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("nothing { order: 0 }");
  document.adoptedStyleSheets = [sheet];
}
