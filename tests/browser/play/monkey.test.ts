import { test } from "vitest";
import { runMonkey } from "./monkey";

test("200 random gestures break nothing", () => runMonkey(1, 200));
