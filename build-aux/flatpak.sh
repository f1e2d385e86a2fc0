# shellcheck shell=bash disable=SC2154
# Building the Flatpak, for real and for its check. ./dev gives $root.

APP_ID=io.github.fivefold.Fivefold
MANIFEST=$root/flatpak/$APP_ID.json
FLATHUB=https://dl.flathub.org/repo/flathub.flatpakrepo

# build_flatpak FOLDER REMOTE <MANIFEST: installs it for the user, with the runtime from REMOTE.
build_flatpak() {
  local version composes=true
  # As deep in the tree as the real one, whose paths are relative.
  local manifest=$1.json

  # An older builder looks in the SDK for appstream-compose, which GNOME's no longer has.
  version=$(flatpak-builder --version | grep -oE '[0-9]+(\.[0-9]+)+')
  printf '%s\n' 1.3.4 "$version" | sort --version-sort --check=quiet || composes=false

  mkdir -p "$1"
  jq ".\"appstream-compose\" = $composes" >"$manifest"
  flatpak-builder --user --install --assumeyes --install-deps-from="$2" --force-clean \
    --disable-rofiles-fuse --state-dir="$1/state" --repo="$1/repository" "$1/app" "$manifest"
}

# bundle_flatpak FOLDER FILE [OPTIONS]
bundle_flatpak() {
  flatpak build-bundle "${@:3}" "$1/repository" "$2" "$APP_ID"
}

# install_flatpak [BUNDLE]
install_flatpak() {
  require_packages "${FLATPAK_PACKAGES[@]}"
  flatpak remote-add --user --if-not-exists flathub "$FLATHUB"
  build_flatpak "$root/_build/flatpak" flathub <"$MANIFEST"
  [ $# = 0 ] || bundle_flatpak "$root/_build/flatpak" "$1" --runtime-repo="$FLATHUB"
  echo "Installed. To play: flatpak run $APP_ID"
}

# derive_manifest ARCHIVE: the real one, on Debian's runtime and with that source of libcsv.
derive_manifest() {
  jq --arg archive "$1" '
    .runtime = "org.debian.Platform" | .sdk = "org.debian.Sdk" | ."runtime-version" = "12" |
    (.modules[] | select(.name == "libcsv") | .sources[0]) = { type: "archive", path: $archive }
  ' "$MANIFEST"
}

# The portal's paths hold in a sandbox only if they are under /run/user, where the user's own are.
with_own_run() {
  unshare --map-root-user --mount bash -c \
    'mount -t tmpfs tmpfs /run && mkdir -p /run/user && mkdir -m 700 /run/user/0 && exec "$@"' - "$@"
}

# Touches no installation but its own, in _build/.
check_flatpak() {
  local folder=$root/_build/flatpak-check
  local stand_ins=$folder/stand-ins

  require_packages "${FLATPAK_PACKAGES[@]}" "${FLATPAK_CHECK_PACKAGES[@]}"
  export FLATPAK_USER_DIR=$folder/installation
  if ! cmp --quiet "$root/flatpak/make-runtime" "$stand_ins/made-by"; then
    echo "Making a runtime from Debian, which takes a few minutes"
    rm -rf "$folder"
    "$root/flatpak/make-runtime" "$stand_ins"
    cp "$root/flatpak/make-runtime" "$stand_ins/made-by"
  fi

  flatpak remote-add --user --if-not-exists --no-gpg-verify debian "$stand_ins/repository"
  derive_manifest "$stand_ins"/libcsv.tar.* | build_flatpak "$folder" debian

  # What is tested is the bundle, as a player would get it.
  bundle_flatpak "$folder" "$folder/fivefold.flatpak"
  flatpak uninstall --user --noninteractive "$APP_ID"
  flatpak install --user --noninteractive --bundle "$folder/fivefold.flatpak"

  PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$root/tests:$root/tests/gui \
    with_own_run "$root/tests/gui/on-desktop" env XDG_RUNTIME_DIR=/run/user/0 \
    python3 -m pytest -v --tb=short "$root/tests/flatpak" 2>"$folder/desktop.log"
}
