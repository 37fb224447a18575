# Configures and builds the CMake presets, each in build/PRESET.
. "$ROOT/scripts/lib/cache.sh"
. "$ROOT/scripts/lib/tools.sh"
. "$ROOT/scripts/lib/emscripten.sh"

# configure PRESET [WRAPPER]. A build folder is tied to the paths and tools that it was made with,
# so it starts afresh when the checkout has moved or a tool has changed.
configure() {
  local preset=$1 wrapper=${2:-env} folder=$ROOT/build/$1 generator="Unix Makefiles" made_with
  need_cmake
  if have ninja; then generator=Ninja; fi
  made_with=$(
    printf '%s\n' "$ROOT" "$CACHE" "$generator" "${CXX:-}" "$(command -v cmake "$wrapper")"
    cksum <"$ROOT/CMakePresets.json"
  )
  [ "$(cat "$folder/made-with" 2>/dev/null)" != "$made_with" ] || return 0
  rm -rf "$folder"
  say "Configuring build/$preset"
  (cd "$ROOT" && "$wrapper" cmake --preset "$preset" -G "$generator" \
    -DRUSHLIGHT_LIBRARY_INSTALLER="$ROOT/scripts/lib/install-library" >/dev/null) ||
    die "CMake could not configure build/$preset." \
      "If a download failed, install the library instead:" \
      "Debian or Ubuntu: sudo apt install libfmt-dev libexpected-dev rapidjson-dev libutfcpp-dev \\" \
      "                    libcli11-dev libgmock-dev nlohmann-json3-dev" \
      "macOS:            brew install fmt tl-expected rapidjson utf8cpp cli11 googletest nlohmann-json"
  printf '%s\n' "$made_with" >"$folder/made-with"
}

# compile PRESET TARGET
compile() {
  say "Building build/$1"
  cmake --build "$ROOT/build/$1" --parallel "$JOBS" --target "$2" >&2 </dev/null
}

# build_preset PRESET [TARGET]
build_preset() {
  need_compiler
  configure "$1"
  compile "$1" "${2:-all}"
}

# Copied to where plain `cmake -B build` puts it, without sharing that build's settings.
build_native() {
  local built=$ROOT/build/release/native/rushlight copy=$ROOT/build/native/rushlight
  build_preset release rushlight
  cmp -s "$built" "$copy" && return
  mkdir -p "$ROOT/build/native"
  cp "$built" "$copy.new"
  mv -f "$copy.new" "$copy" # Replaces it even while it is being played.
}

build_wasm() (
  # These are meant for the native compiler, and emcmake would defer to that toolchain file.
  unset CMAKE_TOOLCHAIN_FILE CXX CXXFLAGS LDFLAGS
  need_emscripten
  configure wasm emcmake
  compile wasm rushlight_wasm
)

build_web() {
  build_wasm
  need_npm_packages
  say "Bundling dist/"
  (cd "$ROOT" && npm run --silent bundle >&2 && npm run --silent notices >&2)
}
