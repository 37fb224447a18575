# Lists the project's own files, one a line, relative to the root. Works without git.

# files_named PATTERN
files_named() (
  cd "$ROOT" || exit
  for folder in core native web tests bench; do
    if [ -d "$folder" ]; then find "$folder" -type f -name "$1"; fi
  done | LC_ALL=C sort
)

cpp_files() { files_named '*.[ch]pp'; }

shell_files() (
  cd "$ROOT" || exit
  find scripts .ci -type f \( -name '*.sh' -o ! -name '*.*' \)
  files_named '*.sh'
)

# Like xargs, with one argument a line, spaces and all.
with_lines() { tr '\n' '\0' | xargs -0 "$@"; }

# source_folders UNDER: the folders at or below UNDER that hold .cpp files.
source_folders() {
  local folder
  files_named '*.cpp' | sed 's|/[^/]*$||' | LC_ALL=C sort -u | while IFS= read -r folder; do
    if [[ $1 == . || $folder/ == "$1"/* ]]; then printf '%s\n' "$folder"; fi
  done
}

# from_root PATH: a path as the user gave it, made relative to the root. Fails if it is not there.
from_root() {
  local path
  if [ -d "$1" ]; then
    path=$(CDPATH='' cd -- "$1" && pwd -P)
  else
    [ -f "$1" ] || return
    path=$(CDPATH='' cd -- "$(dirname -- "$1")" && pwd -P)/$(basename -- "$1")
  fi
  case $path in
    "$ROOT") echo . ;;
    "$ROOT"/*) printf '%s\n' "${path#"$ROOT"/}" ;;
    *) return 1 ;;
  esac
}
