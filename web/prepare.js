// The `prepare` step. It builds dist/ for a package that is being packed or installed from git.
import { spawnSync } from "node:child_process";
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";

const LAST_BUILT = "dist/third-party-notices.txt";
const SOURCE_FOLDERS = ["cmake", "core", "web"];
const SOURCE_FILES = ["CMakeLists.txt", "CMakePresets.json", "LICENSE", "package-lock.json"];

/**
 * The one case that needs no dist/: npm installing the tools of a checkout. pnpm has npm do just
 * that in a git dependency, but under its own name.
 */
function onlyInstallsTools() {
  const { npm_command, npm_config_local_prefix, npm_config_user_agent } = process.env;
  return (
    npm_config_user_agent?.startsWith("npm/") &&
    !["pack", "publish"].includes(npm_command) &&
    realpathSync(npm_config_local_prefix ?? "..") === realpathSync(".")
  );
}

function isUpToDate() {
  const built = statSync(LAST_BUILT, { throwIfNoEntry: false });
  if (!built) return false;
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return [...SOURCE_FILES, ...sources].every((path) => statSync(path).mtimeMs <= built.mtimeMs);
}

if (!onlyInstallsTools() && !isUpToDate()) {
  // The build runs npm itself, which must not inherit these from the npm that runs us.
  const env = { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" };
  const { status, error } = spawnSync("bash", ["scripts/build", "web"], { stdio: "inherit", env });
  if (error) console.error(`Building Rushlight needs bash: ${error.message}`);
  process.exit(status ?? 1);
}
