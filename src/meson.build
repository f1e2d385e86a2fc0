# The lower half has no GTK on its include path, so the compiler keeps it free of GTK.
core_sources = []
subdir('base')
subdir('cipher')
subdir('geo')
subdir('engine')
subdir('games/grids')
subdir('games/lines')
subdir('games/pacman')
subdir('games/pipes')
subdir('games/samegame')
subdir('catalog')

core_dep = declare_dependency(
  link_with: static_library('core', core_sources,
    c_pch: '../build-aux/pch/core.h',
    link_with: same_kernels,
    include_directories: includes,
    dependencies: [gio_dep, csv_dep, xml_dep, json_dep, archive_dep, math_dep],
  ),
  include_directories: includes,
  dependencies: [gio_dep, math_dep],
)
subdir('cli')
subdir('sound')
subdir('imagery')

gui_sources = []
subdir('widgets')
subdir('pages/grids')
subdir('pages/lines')
subdir('pages/pacman')
subdir('pages/pipes')
subdir('pages/samegame')
subdir('app')

gui_dep = declare_dependency(
  link_with: static_library('gui', gui_sources,
    c_pch: '../build-aux/pch/gui.h',
    dependencies: [sound_dep, imagery_dep, gtk_dep, adwaita_dep],
  ),
  dependencies: [sound_dep, imagery_dep, gtk_dep, adwaita_dep],
)
app_dep = declare_dependency(sources: [ui_resources, data_resources], dependencies: gui_dep)

app_main = files('app/main.c')
app = executable('fivefold', app_main,
  dependencies: app_dep,
  link_depends: schemas,
  install: true,
)

subdir('examples')
