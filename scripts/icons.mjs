// Remakes every icon from icons/icon.svg: `node scripts/icons.mjs`. It needs ImageMagick.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, run, tauri } from "./lib/shell.mjs";

const DESKTOP_ICONS = ["32x32.png", "128x128.png", "128x128@2x.png", "icon.png", "icon.icns", "icon.ico"];
const icons = join(root, "icons");
const source = join(icons, "icon.svg");
const scratch = mkdtempSync(join(tmpdir(), "supertac-icons-"));
const definitions = readFileSync(source, "utf8").replace(/(?<=<\/defs>).*/s, "");

/**
 * Writes an SVG of the source's layers, each scaled about the centre.
 * @param {string} name
 * @param {Record<string, number>} scales
 */
function compose(name, scales) {
  const layers = Object.entries(scales).map(
    ([id, scale]) =>
      `<use href="#${id}" transform="translate(512 512) scale(${scale}) translate(-512 -512)"/>`,
  );
  const file = join(scratch, `${name}.svg`);
  writeFileSync(file, `${definitions}${layers.join("")}</svg>`);
  return file;
}

/**
 * @param {string} file
 * @param {number} size
 * @param {string} name
 */
function webIcon(file, size, name) {
  tauri(["icon", file, "--png", String(size), "--output", scratch]);
  cpSync(join(scratch, `${size}x${size}.png`), join(icons, "web", name));
}

// `tauri icon` writes the phones' icons to `gen` beside its output folder, where their folders exist.
const android = "gen/android/app/src/main/res";
const apple = "gen/apple/Assets.xcassets/AppIcon.appiconset";
const output = join(scratch, "icons");
for (const folder of [android, apple]) mkdirSync(join(scratch, folder), { recursive: true });

// Apple rounds the corners itself.
const square = compose("square", { paper: 1, art: 0.96 });
tauri(["icon", square, "--output", output]);
// The App Store refuses an icon with an alpha channel, however opaque.
run("mogrify", ["-alpha", "off", "-strip", ...readdirSync(join(scratch, apple))], {
  cwd: join(scratch, apple),
});
cpSync(join(scratch, apple), join(root, apple), { recursive: true });

// A launcher may cut an adaptive icon down to a circle of 61% of its width.
const manifest = {
  default: source,
  android_bg: compose("background", { paper: 1 }),
  android_fg: compose("foreground", { art: 0.58 }),
  android_monochrome: compose("monochrome", { silhouette: 0.58 }),
};
writeFileSync(join(scratch, "manifest.json"), JSON.stringify(manifest));
tauri(["icon", join(scratch, "manifest.json"), "--output", output]);
cpSync(join(scratch, android), join(root, android), { recursive: true });
for (const name of DESKTOP_ICONS) cpSync(join(output, name), join(icons, name));

webIcon(source, 192, "icon-192.png");
webIcon(source, 512, "icon-512.png");
webIcon(compose("maskable", { paper: 1, art: 0.74 }), 512, "maskable-512.png");
webIcon(square, 180, "apple-touch-icon.png");
rmSync(scratch, { recursive: true });
