import { test } from "vitest";
import { expectFaultlessScreens } from "./screens";

test.each([
  { look: "paper", width: 320, height: 568 },
  { look: "glass", width: 844, height: 390 },
])("every screen passes axe and fits $width×$height in the $look look", expectFaultlessScreens);
