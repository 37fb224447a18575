# Puts a working Emscripten on the PATH: the user's own, else conda-forge's, else emsdk's.

# Also the oldest accepted. conda-forge's 4.0.9 cannot link optimised code: its Binaryen is too old.
EMSCRIPTEN_VERSION=3.1.58

# A version number does not tell whether emcc can link, so try it, and remember a success.
emcc_links() {
  local emcc=$1 version=$2 stamp scratch
  stamp=$CACHE/emcc-works-$version-$(printf '%s' "$emcc" | cksum | cut -d' ' -f1)
  [ -f "$stamp" ] && return
  say "Checking that $emcc can link"
  scratch=$(mktemp -d)
  echo 'int main(void) { return 0; }' >"$scratch/probe.c"
  if quietly "$emcc" -O2 -sASSERTIONS=1 "$scratch/probe.c" -o "$scratch/probe.js"; then
    mkdir -p "$CACHE" && touch "$stamp"
  fi
  rm -rf "$scratch"
  [ -f "$stamp" ]
}

# use_emcc PATH: adopts that emcc, or says why not.
use_emcc() {
  local emcc=$1 version
  [ -x "$emcc" ] || return
  version=$(version_of "$emcc")
  if [ -z "$version" ]; then
    warn "Not using $emcc: it does not run."
  elif ! at_least "$version" "$EMSCRIPTEN_VERSION"; then
    warn "Not using $emcc: $version is older than $EMSCRIPTEN_VERSION."
  elif ! emcc_links "$emcc" "$version"; then
    warn "Not using $emcc: it cannot link an optimised program."
  else
    PATH=$(dirname -- "$emcc"):$PATH
    return 0
  fi
  return 1
}

use_conda_emscripten() {
  conda_install emscripten "$EMSCRIPTEN_VERSION" &&
    PATH=$CACHE/emscripten-$EMSCRIPTEN_VERSION/bin:$PATH
}

install_emsdk() {
  local folder=$1
  have git && have python3 || return
  say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk into $folder"
  quietly git clone --depth 1 https://github.com/emscripten-core/emsdk.git "$folder" &&
    "$folder/emsdk" install "$EMSCRIPTEN_VERSION" >&2 &&
    quietly "$folder/emsdk" activate "$EMSCRIPTEN_VERSION"
}

use_emsdk() {
  cache_install "emsdk-$EMSCRIPTEN_VERSION" install_emsdk &&
    use_emcc "$CACHE/emsdk-$EMSCRIPTEN_VERSION/upstream/emscripten/emcc"
}

# Call it in a subshell: conda's prefix also holds a clang, a node and a python of its own.
need_emscripten() {
  use_emcc "$(command -v emcc)" ||
    { [ -n "${EMSDK:-}" ] && use_emcc "$EMSDK/upstream/emscripten/emcc"; } ||
    use_conda_emscripten ||
    use_emsdk ||
    die "Emscripten $EMSCRIPTEN_VERSION or later is needed, and could not be installed." \
      "Install micromamba (or git and python3) and run this again with a network," \
      "or install Emscripten yourself and put emcc on the PATH (macOS: brew install emscripten)." \
      "The terminal game needs none of this: scripts/play native"
}
