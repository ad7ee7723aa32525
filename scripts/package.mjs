// `npm run package`: makes this platform's installer. Arguments go to `tauri build`, as in `-- --bundles appimage`.
import { statSync } from "node:fs";
import { join } from "node:path";
import { setUp } from "./lib/setup.mjs";
import { filesIn, targetFolder, tauri } from "./lib/shell.mjs";

setUp("app");
tauri(["build", ...process.argv.slice(2), "--", "--package", "supertac"]);
for (const file of filesIn(join(targetFolder, "release/bundle"), /\.(deb|rpm|AppImage|dmg|exe|msi)$/)) {
  console.log(`${file} (${(statSync(file).size / 1e6).toFixed(2)} MB)`);
}
