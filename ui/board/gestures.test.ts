import { expect, test } from "vitest";
import { Gestures } from "./gestures";

function record(dragPans) {
  const seen = { releases: [], pointed: null, pan: { x: 0, y: 0 }, zoom: 1 };
  const gestures = new Gestures({
    dragPans: () => dragPans,
    press() {},
    point: (at) => Object.assign(seen, { pointed: at }),
    release: (at, slid) => seen.releases.push({ ...at, slid }),
    pan: (by) => Object.assign(seen, { pan: { x: seen.pan.x + by.x, y: seen.pan.y + by.y } }),
    zoom: (factor) => Object.assign(seen, { zoom: seen.zoom * factor }),
  });
  return { gestures, seen };
}

const at = (x, y = 0) => ({ x, y });

test.each([false, true])(
  "a finger that drifts under 10 px keeps the pressed cell (drag pans: %s)",
  (pans) => {
    const { gestures, seen } = record(pans);
    gestures.down(1, at(50));
    gestures.move(1, at(59));
    expect(seen.releases).toEqual([]);
    gestures.up(1, at(59));
    expect(seen.releases).toEqual([{ x: 50, y: 0, slid: false }]);
  },
);

test("on a fixed board a slide moves the preview and ends where it is let go", () => {
  const { gestures, seen } = record(false);
  gestures.down(1, at(50));
  gestures.move(1, at(90));
  expect(seen.pointed).toEqual(at(90));
  gestures.up(1, at(95));
  expect(seen.releases).toEqual([{ x: 95, y: 0, slid: true }]);
});

test("a pan follows the finger and never taps, even if it comes back", () => {
  const { gestures, seen } = record(true);
  gestures.down(1, at(50));
  gestures.move(1, at(55));
  gestures.move(1, at(90));
  expect(seen.pan).toEqual(at(40));
  gestures.up(1, at(50));
  expect(seen.releases).toEqual([]);
});

test.each([false, true])("a pinch never taps, whichever finger stays (drag pans: %s)", (pans) => {
  const { gestures, seen } = record(pans);
  gestures.down(1, at(50));
  gestures.down(2, at(100));
  gestures.move(2, at(150));
  gestures.up(2, at(150));
  gestures.up(1, at(50));
  expect(seen.zoom).toBe(2);
  expect(seen.releases).toEqual([]);
});

test("a press that the system takes over does not tap", () => {
  const { gestures, seen } = record(false);
  gestures.down(1, at(50));
  gestures.cancel();
  gestures.up(1, at(50));
  expect(seen).toMatchObject({ releases: [], pointed: null });
});
