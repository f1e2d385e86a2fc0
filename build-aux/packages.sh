# shellcheck shell=bash disable=SC2034
# What ./dev needs. Each row is: Debian's package | what it is | how to find it on another system.

BUILD_PACKAGES=(
  "gcc|a C compiler|command -v cc"
  "libc6-dev|the C library's headers|has_header stdio.h"
  "meson|Meson 1.0|command -v meson"
  "ninja-build|Ninja|command -v ninja"
  "pkgconf|pkg-config|command -v pkg-config"
  "gettext|gettext|command -v msgfmt"
  "libgtk-4-dev|GTK 4.8, with headers|pkg-config --atleast-version=4.8 gtk4"
  "libadwaita-1-dev|libadwaita 1.2, with headers|pkg-config --atleast-version=1.2 libadwaita-1"
  "libxml2-dev|libxml2 2.9, with headers|pkg-config --atleast-version=2.9 libxml-2.0"
  "libjson-glib-dev|JSON-GLib 1.6, with headers|pkg-config --atleast-version=1.6 json-glib-1.0"
  "libarchive-dev|libarchive 3.6, with headers|pkg-config --atleast-version=3.6 libarchive"
  "libsoup-3.0-dev|libsoup 3.2, with headers|pkg-config --atleast-version=3.2 libsoup-3.0"
  "libtiff-dev|libtiff 4.5, with headers|pkg-config --atleast-version=4.5 libtiff-4"
  "glib-networking|TLS for GIO|true"
  "libcsv-dev|libcsv 3.0.3, with headers|has_header csv.h"
  "libgstreamer1.0-dev|GStreamer 1.22, with headers|pkg-config --atleast-version=1.22 gstreamer-1.0"
  "gstreamer1.0-plugins-base|GStreamer's base plug-ins|true"
  "gstreamer1.0-plugins-good|GStreamer's good plug-ins|true"
  "appstream|AppStream|command -v appstreamcli"
  "desktop-file-utils|the desktop file utilities|command -v update-desktop-database"
  "shared-mime-info|the shared MIME database|command -v update-mime-database"
  "adwaita-icon-theme|the Adwaita icons|true"
  "librsvg2-common|the SVG loader for icons|true"
  "librsvg2-bin|rsvg-convert|command -v rsvg-convert"
)

DESKTOP_PACKAGES=(
  "at-spi2-core|the accessibility bus|true"
  "dbus|D-Bus|command -v dbus-run-session"
  "xvfb|Xvfb|command -v xvfb-run"
  "xauth|xauth|command -v xauth"
)

DRIVING_PACKAGES=(
  "${DESKTOP_PACKAGES[@]}"
  "python3-pytest|pytest|python3 -c 'import pytest'"
  "python3-dbus|dbus-python|python3 -c 'import dbus'"
  "python3-gi|PyGObject|python3 -c 'import gi'"
  "python3-pil|Pillow|python3 -c 'import PIL'"
  "openbox|Openbox|command -v openbox"
  "xdotool|xdotool|command -v xdotool"
  "weston|Weston|command -v weston"
)

TEST_PACKAGES=(
  "${DRIVING_PACKAGES[@]}"
  "clang-format|clang-format 14|command -v clang-format"
  "clang-tidy|clang-tidy 14|command -v clang-tidy"
  "black|Black|command -v black"
  "flake8|Flake8|command -v flake8"
  "mypy|mypy|command -v mypy"
  "shellcheck|ShellCheck|command -v shellcheck"
  "shfmt|shfmt|command -v shfmt"
  "fonts-cantarell|the Cantarell font|true"
  "locales|the sources of locales|test -e /usr/share/i18n/locales/de_DE"
  "fonts-dejavu-core|a font with Hebrew letters|true"
  "x11-xkb-utils|setxkbmap|command -v setxkbmap"
  "orca|Orca|command -v orca"
  "procps|pgrep, which Orca calls|command -v pgrep"
  "mandoc|mandoc|command -v mandoc"
  "libxml2-utils|xmllint|command -v xmllint"
  "poppler-utils|pdftoppm and pdftotext|command -v pdftoppm"
  "gnumeric|Gnumeric's ssconvert|command -v ssconvert"
  "gpsbabel|GPSBabel|command -v gpsbabel"
  "gdal-bin|GDAL's ogrinfo|command -v ogrinfo"
)

FLATPAK_PACKAGES=(
  "flatpak|Flatpak|command -v flatpak"
  "flatpak-builder|flatpak-builder|command -v flatpak-builder"
  "elfutils|elfutils|command -v eu-strip"
  "librsvg2-common|the SVG loader for icons|true"
  "jq|jq|command -v jq"
  "ca-certificates|the certificates for HTTPS|true"
)

FLATPAK_CHECK_PACKAGES=(
  "${DRIVING_PACKAGES[@]}"
  "mmdebstrap|mmdebstrap|command -v mmdebstrap"
  "uidmap|newuidmap|command -v newuidmap"
  "ostree|OSTree|command -v ostree"
  "fuse3|FUSE|command -v fusermount3"
  "xdg-desktop-portal|the desktop portal|test -x /usr/libexec/xdg-desktop-portal"
  "xdg-desktop-portal-gtk|its GTK back end|test -x /usr/libexec/xdg-desktop-portal-gtk"
  "gvfs-backends|GVfs|test -x /usr/libexec/gvfsd-localtest"
  "gvfs-fuse|its FUSE file system|test -x /usr/libexec/gvfsd-fuse"
  "pulseaudio|PulseAudio|command -v pulseaudio"
  "pulseaudio-utils|parec|command -v parec"
  "desktop-file-utils|the desktop file utilities|command -v update-desktop-database"
  "shared-mime-info|the shared MIME database|command -v update-mime-database"
)

COVERAGE_PACKAGES=(
  "gcovr|gcovr|command -v gcovr"
)

FUZZ_PACKAGES=(
  "clang|Clang|command -v clang"
  "libclang-rt-14-dev|libFuzzer and Clang's sanitizers|true"
)

BENCH_PACKAGES=(
  "${DESKTOP_PACKAGES[@]}"
  "time|GNU time|test -x /usr/bin/time"
  "libgl1-mesa-dri|Mesa's software OpenGL|true"
  "swell-foop|Swell Foop|true"
  "five-or-more|Five or More|true"
)

has_header() {
  cc -E -include "$1" - </dev/null
}

is_debian() {
  grep -qsx 'ID=debian' /etc/os-release
}

is_installed() {
  [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

install_packages() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)

  echo "Installing: $*"
  if [ "$(id -u)" != 0 ]; then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. Run this as root, then try again:"
      echo "  apt-get update && apt-get install --no-install-recommends $*"
      return 1
    fi
    as_root=(sudo "${as_root[@]}")
  fi

  # One source that does not answer need not stop the others.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

require_on_debian() {
  local row missing=()

  for row in "$@"; do
    is_installed "${row%%|*}" || missing+=("${row%%|*}")
  done
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"

  # These are the tools to use, whatever a version manager has put first.
  PATH=/usr/bin:$PATH
}

require_elsewhere() {
  local row package description probe missing=()

  for row in "$@"; do
    IFS='|' read -r package description probe <<<"$row"
    eval "$probe" >/dev/null 2>&1 || missing+=("$description (Debian calls it $package)")
  done
  [ ${#missing[@]} != 0 ] || return 0

  echo "Packages are only installed for you on Debian. Please install these, or later versions:"
  printf '  %s\n' "${missing[@]}"
  return 1
}

require_packages() {
  if is_debian; then
    require_on_debian "$@" >&2
  else
    require_elsewhere "$@" >&2
  fi
}

# require_from_conda FOLDER PACKAGE...: installs them there from conda-forge, unless they are.
require_from_conda() {
  [ "$(cat "$1/wanted" 2>/dev/null)" != "${*:2}" ] || return 0

  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, which Debian does not have: see conda-forge's installers." >&2
    return 1
  fi

  rm -rf "$1"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
  echo "${*:2}" >"$1/wanted"
}
