# Each stands alone, on the libraries only, and neither is installed.
goodbye_world = executable('goodbye-world', 'goodbye-world.c', dependencies: adwaita_dep)
walk_chew = executable('walk-chew', 'walk-chew.c', dependencies: gio_dep)
