# Finds or installs the Chromium that the browser tests drive, and names it in RUSHLIGHT_CHROMIUM.
# Left unset, that variable means Playwright's own download.

use_installed_chromium() {
  local name path
  for name in chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    # Ubuntu's chromium-browser is only a stub until its snap is installed, so see that it runs.
    if path=$(command -v "$name") && [ -n "$(version_of "$path")" ]; then
      export RUSHLIGHT_CHROMIUM=$path
      return 0
    fi
  done
  return 1
}

install_chromium_with_apt() {
  [ "$(id -u)" -eq 0 ] && have apt-get || return
  say "Installing Chromium with apt"
  quietly apt-get update || true # One unreachable source need not stop the install.
  quietly env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=120 install --yes --no-install-recommends \
    chromium fonts-dejavu-core
}

install_playwright_chromium() {
  say "Getting Playwright's Chromium"
  "$ROOT/node_modules/.bin/playwright" install chromium >&2
}

need_browser() {
  if [ -n "${RUSHLIGHT_CHROMIUM:-}" ]; then
    [ -x "$RUSHLIGHT_CHROMIUM" ] ||
      die "RUSHLIGHT_CHROMIUM is '$RUSHLIGHT_CHROMIUM', which is not the path of a program."
    return
  fi
  use_installed_chromium ||
    { install_chromium_with_apt && use_installed_chromium; } ||
    install_playwright_chromium ||
    die "The browser tests need Chromium or Chrome, and neither could be installed." \
      "Debian: sudo apt install chromium" \
      "macOS:  brew install --cask google-chrome" \
      "Or set RUSHLIGHT_CHROMIUM to the browser's path."
}
