# Finds or installs the Chromium that the browser tests drive, and names it in RUSHLIGHT_CHROMIUM.
# Left unset, that variable means Playwright's own download. Firefox goes in RUSHLIGHT_FIREFOX.

# use_browser VARIABLE NAME...: exports the path of the first that works.
use_browser() {
  local variable=$1 name path
  shift
  for name in "$@"; do
    # Ubuntu's browsers are only stubs until their snaps are installed, so see that it runs.
    if path=$(command -v "$name") && [ -n "$(version_of "$path")" ]; then
      export "$variable=$path"
      return 0
    fi
  done
  return 1
}

use_installed_chromium() {
  use_browser RUSHLIGHT_CHROMIUM chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

use_installed_firefox() {
  use_browser RUSHLIGHT_FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox
}

# install_browser_with_apt PACKAGE
install_browser_with_apt() {
  [ "$(id -u)" -eq 0 ] && have apt-get || return
  say "Installing $1 with apt"
  quietly apt-get update || true # One unreachable source need not stop the install.
  quietly env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=120 install --yes --no-install-recommends \
    "$1" fonts-dejavu-core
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
    { install_browser_with_apt chromium && use_installed_chromium; } ||
    install_playwright_chromium ||
    die "The browser tests need Chromium or Chrome, and neither could be installed." \
      "Debian: sudo apt install chromium" \
      "macOS:  brew install --cask google-chrome" \
      "Or set RUSHLIGHT_CHROMIUM to the browser's path."
}

# Fails if there is none to be had.
find_firefox() {
  if [ -n "${RUSHLIGHT_FIREFOX:-}" ]; then
    [ -x "$RUSHLIGHT_FIREFOX" ] ||
      die "RUSHLIGHT_FIREFOX is '$RUSHLIGHT_FIREFOX', which is not the path of a program."
    return
  fi
  use_installed_firefox || { install_browser_with_apt firefox-esr && use_installed_firefox; }
}
