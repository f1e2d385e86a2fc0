imagery_dep = declare_dependency(
  link_with: static_library('imagery',
    'ff-image.c',
    'ff-patch.c',
    'ff-photo.c',
    'ff-street-map.c',
    'ff-tile.c',
    'ff-tile-cache.c',
    'ff-tile-server.c',
    'ff-tiles.c',
    dependencies: [core_dep, cairo_dep, pixbuf_dep, soup_dep],
  ),
  dependencies: [core_dep, cairo_dep],
)
