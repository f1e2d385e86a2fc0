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
  "libcsv-dev|libcsv 3.0.3, with headers|has_header csv.h"
  "adwaita-icon-theme|the Adwaita icons|true"
  "librsvg2-common|the SVG loader for icons|true"
)

DESKTOP_PACKAGES=(
  "at-spi2-core|the accessibility bus|true"
  "dbus|D-Bus|command -v dbus-run-session"
  "xvfb|Xvfb|command -v xvfb-run"
  "xauth|xauth|command -v xauth"
)

TEST_PACKAGES=(
  "${DESKTOP_PACKAGES[@]}"
  "clang-format|clang-format 14|command -v clang-format"
  "clang-tidy|clang-tidy 14|command -v clang-tidy"
  "black|Black|command -v black"
  "flake8|Flake8|command -v flake8"
  "mypy|mypy|command -v mypy"
  "shellcheck|ShellCheck|command -v shellcheck"
  "shfmt|shfmt|command -v shfmt"
  "python3-pytest|pytest|python3 -c 'import pytest'"
  "python3-gi|PyGObject|python3 -c 'import gi'"
  "openbox|Openbox|command -v openbox"
  "xdotool|xdotool|command -v xdotool"
  "fonts-cantarell|the Cantarell font|true"
  "locales|the sources of locales|test -e /usr/share/i18n/locales/de_DE"
  "libxml2-utils|xmllint|command -v xmllint"
  "gnumeric|Gnumeric's ssconvert|command -v ssconvert"
  "gpsbabel|GPSBabel|command -v gpsbabel"
  "gdal-bin|GDAL's ogrinfo|command -v ogrinfo"
)

BENCH_PACKAGES=(
  "${DESKTOP_PACKAGES[@]}"
  "time|GNU time|test -x /usr/bin/time"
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
