# shellcheck shell=bash
# The libraries of the Flatpak runtime, GNOME 50, as conda-forge builds them.

NEWEST_PACKAGES=(
  gtk4=4.22 libadwaita=1.9 libxml2-devel=2.15 json-glib libarchive libsoup glib zlib expat
  gstreamer gst-plugins-base gst-plugins-good adwaita-icon-theme
)

# use_newest FOLDER: installs them there, and has builds and tests find them first.
use_newest() {
  require_from_conda "$1" "${NEWEST_PACKAGES[@]}"
  "$1/bin/glib-compile-schemas" "$1/share/glib-2.0/schemas"

  export PKG_CONFIG_PATH=$1/lib/pkgconfig:$1/share/pkgconfig
  # Meson takes its own run paths out of what it installs, but leaves this one.
  export LDFLAGS="-Wl,-rpath,$1/lib ${LDFLAGS:-}"
  # GTK's file dialog needs the schema of its own version, and the icons are to be the runtime's.
  export XDG_DATA_DIRS=$1/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
}
