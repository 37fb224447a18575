# The per-user cache of tools and libraries: one folder each, shared by every checkout.

CACHE=${RUSHLIGHT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rushlight}
case $CACHE in
  /*) ;;
  *) CACHE=$PWD/$CACHE ;;
esac
export RUSHLIGHT_CACHE=$CACHE

is_cached() { [ -f "$CACHE/$1/.ready" ]; }

# The lock is a link whose target is its owner's process id, so a dead owner's can be broken.
take_lock() {
  local lock=$1 owner announced=
  until ln -sn "$$" "$lock" 2>/dev/null; do
    owner=$(readlink "$lock") || continue
    if ! kill -0 "$owner" 2>/dev/null; then
      rm -f "$lock"
      continue
    fi
    [ -n "$announced" ] || say "Waiting for process $owner, which holds $lock"
    announced=yes
    sleep 1
  done
}

# cache_install NAME COMMAND...: unless NAME is there already, runs COMMAND with NAME's folder as
# its last argument. The folder counts only once it is marked, so an interrupted install is redone.
cache_install() {
  local name=$1 folder=$CACHE/$1
  shift
  is_cached "$name" && return
  if ! mkdir -p "$CACHE" || [ ! -w "$CACHE" ]; then
    die "Cannot write to $CACHE." "Set RUSHLIGHT_CACHE to a folder of your own."
  fi
  take_lock "$folder.lock"
  if ! is_cached "$name"; then
    rm -rf "$folder"
    if "$@" "$folder"; then touch "$folder/.ready"; else rm -rf "$folder"; fi
  fi
  rm -f "$folder.lock"
  is_cached "$name"
}

# An activated shell knows its client only as a function, which a script does not inherit.
conda_client() {
  local client
  for client in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    command -v "$client" && return
  done
  return 1
}

# conda_create PACKAGE... FOLDER
conda_create() {
  local packages=("${@:1:$#-1}") folder=${!#} client
  client=$(conda_client) || return
  say "Installing ${packages[*]} from conda-forge into $folder"
  quietly "$client" create --yes --override-channels --channel conda-forge \
    --prefix "$folder" "${packages[@]}"
}

# conda_install PACKAGE VERSION [COMPANION...]: into $CACHE/PACKAGE-VERSION.
# Fails if there is no conda client.
conda_install() {
  cache_install "$1-$2" conda_create "$1=$2" "${@:3}"
}
