// `npm test`: every check but the slow suites.
import { ensureRustLinters, setUp } from "./lib/setup.mjs";
import { CORE, node, runSuite, vitest } from "./lib/suite.mjs";

setUp("app", "tests");
ensureRustLinters();

// `cargo clippy` would compile all of Tauri a second time. As the compiler's wrapper, Clippy lints the real build.
const linted = { RUSTC_WORKSPACE_WRAPPER: "clippy-driver", CLIPPY_ARGS: "-Dwarnings" };
const app = ["--locked", "--package", "supertac"];
const core = ["--locked", ...CORE, "--features", "supertac-session/runner"];

const hasWebDriver = process.platform === "linux";
if (!hasWebDriver) console.log("The real window's tests run on Linux alone, and are left out here.");

await runSuite([
  { name: "rustfmt", command: ["cargo", "fmt", "--all", "--check"] },
  { name: "Biome", command: node("node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings") },
  { name: "TypeScript", command: node("node_modules/typescript/bin/tsc") },
  { name: "UI and script tests", command: vitest("unit") },
  { name: "Clippy", command: ["cargo", "clippy", ...core, "--all-targets", "--", "-Dwarnings"] },
  { name: "Rust tests", command: ["cargo", "test", ...core, "--no-fail-fast", "--", "--quiet"] },
  { name: "Browser edition", command: node("scripts/build-web.mjs"), required: true },
  { name: "Browser tests", command: vitest("browser") },
  { name: "App, with Clippy", command: ["cargo", "build", ...app], env: linted, required: true },
  { name: "Shell tests", command: ["cargo", "test", ...app, "--", "--quiet"], env: linted },
  ...(hasWebDriver ? [{ name: "Real window tests", command: vitest("window") }] : []),
]);
