# Finds each tool, or installs it into the cache, or says what to install.

# conda_tool COMMAND PACKAGE VERSION: puts COMMAND on the PATH, without the rest of its prefix.
conda_tool() {
  local prefix=$CACHE/$2-$3
  conda_install "$2" "$3" || return
  mkdir -p "$prefix/exposed"
  [ -e "$prefix/exposed/$1" ] || ln -sf "../bin/$1" "$prefix/exposed/$1"
  PATH=$prefix/exposed:$PATH
}

# missing WHAT DEBIAN_PACKAGE HOMEBREW_PACKAGE
missing() {
  die "$1 is needed, and could not be installed from conda-forge." \
    "Debian or Ubuntu: sudo apt install $2" \
    "macOS:            brew install $3" \
    "Or install micromamba, and this script will get it for you."
}

need_compiler() {
  [ -n "${CXX:-}" ] || have c++ || have g++ || have clang++ ||
    die "A C++20 compiler is needed (g++ 12, clang 14 or later)." \
      "Debian or Ubuntu: sudo apt install g++" \
      "macOS:            xcode-select --install"
}

need_cmake() {
  if ! at_least "$(version_of cmake)" 3.24; then
    conda_tool cmake cmake 3.31 || missing "CMake 3.24 or later" cmake cmake
    conda_tool ctest cmake 3.31
  fi
  have ninja || have make || conda_tool ninja ninja 1 || missing "Ninja or Make" ninja-build ninja
}

need_shellcheck() {
  have shellcheck || conda_tool shellcheck shellcheck 0.10 || missing ShellCheck shellcheck shellcheck
}

need_actionlint() {
  have actionlint || conda_tool actionlint actionlint 1.7 ||
    die "actionlint is needed, and could not be installed from conda-forge." \
      "Install micromamba, and this script will get it for you. On macOS: brew install actionlint"
}

need_ffmpeg() {
  have ffmpeg || conda_tool ffmpeg ffmpeg 7 || missing FFmpeg ffmpeg ffmpeg
}

need_node() {
  at_least "$(version_of node)" 20 && have npm && return
  conda_install nodejs 22 || missing "Node.js 20 or later, with npm," "nodejs npm" node
  PATH=$CACHE/nodejs-22/bin:$PATH
}

# The stamp is written last, so an interrupted install is redone.
need_npm_packages() {
  local stamp=$ROOT/node_modules/.installed-from wanted
  need_node
  wanted=$(cksum <"$ROOT/package-lock.json")
  [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ] && return
  say "Installing npm packages"
  (cd "$ROOT" && quietly npm ci --include=dev --ignore-scripts --no-audit --no-fund) ||
    die "npm could not install the packages in package-lock.json."
  printf '%s\n' "$wanted" >"$stamp"
}

# Each major version of these tools formats and warns a little differently.
CLANG_TOOLS_VERSION=14

# need_clang_tool COMMAND: sets CLANG_TOOL to the pinned version if it can be had. Otherwise sets it
# to whichever version is installed, and fails.
need_clang_tool() {
  local name=$1
  for CLANG_TOOL in "$name-$CLANG_TOOLS_VERSION" "$name"; do
    case $(version_of "$CLANG_TOOL") in "$CLANG_TOOLS_VERSION".*) return 0 ;; esac
  done
  # clang-tidy needs the compiler's own headers, such as <stddef.h>.
  if conda_install clang-tools "$CLANG_TOOLS_VERSION" "clang=$CLANG_TOOLS_VERSION"; then
    CLANG_TOOL=$CACHE/clang-tools-$CLANG_TOOLS_VERSION/bin/$name
    return 0
  fi
  have "$CLANG_TOOL" ||
    missing "$name $CLANG_TOOLS_VERSION" "$name-$CLANG_TOOLS_VERSION" "llvm@$CLANG_TOOLS_VERSION"
  return 1
}
