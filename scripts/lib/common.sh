# What every script needs: where things are, and how to talk to the user.
# Written for bash 3.2 and BSD tools as well as GNU, so that it runs on macOS.
set -euo pipefail

# shellcheck disable=SC2034 # The scripts that read this file use it.
ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)
JOBS=${RUSHLIGHT_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# Progress goes to stderr: stdout belongs to the game.
say() { printf '==> %s\n' "$*" >&2; }
warn() { printf 'warning: %s\n' "$*" >&2; }

# die PROBLEM [ADVICE...]
die() {
  printf 'error: %s\n' "$1" >&2
  shift
  [ $# -eq 0 ] || printf '  %s\n' "$@" >&2
  exit 1
}

usage_error() {
  printf 'error: %s\nTry "%s --help".\n' "$1" "$0" >&2
  exit 2
}

have() { command -v "$1" >/dev/null 2>&1; }

# version_of COMMAND: the first dotted number in its --version; nothing if it does not run.
version_of() {
  "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)+' | sed -n 1p || true
}

# at_least VERSION OLDEST
at_least() {
  [ -n "$1" ] &&
    [ "$(printf '%s\n' "$1" "$2" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p)" = "$2" ]
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  printf '%s\n' "$output" | tail -n 30 >&2
  return 1
}

case $JOBS in
  0* | *[!0-9]*) die "RUSHLIGHT_JOBS must be a positive whole number, not '$JOBS'." ;;
esac
