// What the page's address can carry: a seed, and a shared game.

const GAME = "#game=";

/** `?seed=` is a whole number of up to 64 bits. Without a usable one, the seed is random. */
export function seedFrom(search: string): bigint {
  const given = new URLSearchParams(search).get("seed") ?? "";
  if (/^\d{1,20}$/.test(given) && BigInt(given) < 2n ** 64n) return BigInt(given);
  if (given) console.warn("The seed is ignored: it must be a whole number from 0 to 2^64 - 1.");
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (BigInt(high) << 32n) | BigInt(low);
}

/** The game goes after the `#`, which a browser never sends to the host. */
export function linkTo(record: string): string {
  // A messaging app may end a link at any of these.
  const escaped = encodeURIComponent(record).replace(
    /[!'()*.]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return location.origin + location.pathname + GAME + escaped;
}

/** Gives `open` each link that the page is opened with, and takes it off the address so that a reload goes to the menu. */
export function onSharedGame(open: (link: string) => void): void {
  const take = () => {
    if (!location.hash.startsWith(GAME)) return;
    open(location.href);
    history.replaceState(history.state, "", location.pathname + location.search);
  };
  take();
  // A link followed while the game is open loads nothing. This is the first event that tells of it.
  addEventListener("popstate", take);
}
