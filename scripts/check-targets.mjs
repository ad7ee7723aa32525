// `npm run check:targets [android] [ios] [windows]`: type-checks and lints the app for platforms that need an SDK
// to build, so that their code cannot rot.
import { setUp } from "./lib/setup.mjs";
import { fail } from "./lib/shell.mjs";
import { runSuite } from "./lib/suite.mjs";
import { toolchainFor } from "./lib/toolchain.mjs";

const PLATFORMS = [
  { name: "android", target: "aarch64-linux-android" },
  // DOCS_RS skips the build steps that need Xcode.
  { name: "ios", target: "aarch64-apple-ios", env: { DOCS_RS: "1" } },
  { name: "windows", target: "x86_64-pc-windows-msvc" },
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PLATFORMS.some((platform) => platform.name === name));
if (unknown) fail(`There is no platform "${unknown}": choose from android, ios and windows.`);
const platforms = PLATFORMS.filter(({ name }) => asked.length === 0 || asked.includes(name));

setUp();
const toolchain = toolchainFor(...platforms.map(({ target }) => target));
const clippy = ["cargo", "clippy", "--locked", "--package", "supertac", "--no-deps"];
await runSuite(
  platforms.map(({ target, env }) => ({
    name: `Type-check for ${target}`,
    command: [...clippy, "--target", target, "--", "-Dwarnings"],
    env: { ...toolchain, ...env },
  })),
);
