import { test } from "vitest";
import { runMonkey } from "./monkey";

test("2,000 random gestures break nothing", () => runMonkey(2, 2000));
