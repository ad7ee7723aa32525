import { expect, test, vi } from "vitest";
import { linkTo, seedFrom } from "./address";

test("a seed is read exactly, up to 64 bits", () => {
  expect(seedFrom("?seed=0")).toBe(0n);
  expect(seedFrom("?from=mail&seed=18446744073709551615")).toBe(2n ** 64n - 1n);
});

test.each(["?seed=-1", "?seed=1.5", "?seed=dog", "?seed=18446744073709551616"])(
  "%s is ignored with a warning, for a random seed",
  (search) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    expect(seedFrom(search)).not.toBe(seedFrom(search));
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("whole number"));
    warn.mockRestore();
  },
);

test("a link holds the whole record, no seed, and no mark at which a messaging app would cut it", () => {
  vi.stubGlobal("location", new URL("https://example.com/games/?seed=3"));
  const record = '[X "Zoë (O\'Neil)!"]\n\n1. 5-5 5-1 *';
  const [page, game] = linkTo(record).split("#game=");
  expect(page).toBe("https://example.com/games/");
  expect(game).toMatch(/^[\w%-]+$/);
  expect(decodeURIComponent(game)).toBe(record);
});
