import { expect, onTestFinished, test, vi } from "vitest";
import { runSuite } from "./suite.mjs";

const step = (name, script, flags) => ({ name, command: [process.execPath, "-e", script], ...flags });

async function outcomeOf(steps) {
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  await runSuite(steps);
  const { exitCode } = process;
  process.exitCode = undefined;
  return { exitCode, output: printed.mock.calls.join("\n") };
}

test("a step that fails in the background fails the suite, and its errors are shown", async () => {
  const { exitCode, output } = await outcomeOf([
    step("beside", "console.error('the cause'); process.exit(1)", { background: true }),
    step("next", ""),
  ]);
  expect(exitCode).toBe(1);
  expect(output).toMatch(/the cause.*FAILED beside.*ok +next/s);
});

test("a required step that fails starts no other, and waits for those that run", async () => {
  const { exitCode, output } = await outcomeOf([
    step("beside", "", { background: true }),
    step("build", "process.exit(1)", { required: true }),
    step("never", ""),
  ]);
  expect(exitCode).toBe(1);
  expect(output).toMatch(/ok +beside.*FAILED build/s);
  expect(output).not.toContain("never");
});
