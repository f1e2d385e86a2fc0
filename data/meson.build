subdir('icons')

data_resources = gnome.compile_resources('data-resources',
  configure_file(
    input: 'data.gresource.xml.in',
    output: 'data.gresource.xml',
    configuration: {'APP_ID': app_id, 'RESOURCE_PATH': resource_path, 'ICONS': '\n'.join(icon_entries)},
  ),
  c_name: 'ff_data',
  dependencies: icon_bitmaps,
)

schema_source = configure_file(
  input: 'settings.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'PATH': resource_path},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For runs from the build folder, which find it through GSETTINGS_SCHEMA_DIR.
schemas = custom_target('schemas',
  input: schema_source,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()})

# What the desktop reads. Each gets its names here, and then its translations.
foreach name, file : {
  'app.desktop': {'type': 'desktop', 'folder': 'applications', 'suffix': '.desktop'},
  'app.metainfo.xml': {'type': 'xml', 'folder': 'metainfo', 'suffix': '.metainfo.xml'},
  'app.mime.xml': {'type': 'xml', 'folder': 'mime/packages', 'suffix': '.xml'},
}
  i18n.merge_file(
    input: configure_file(
      input: name + '.in.in',
      output: name + '.in',
      configuration: {'APP_ID': app_id, 'MIME_TYPE': mime_type},
    ),
    output: app_id + file['suffix'],
    type: file['type'],
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / file['folder'],
  )
endforeach

foreach suffix, folder : {'.svg': 'scalable', '-symbolic.svg': 'symbolic'}
  install_data('icons/app' + suffix,
    rename: app_id + suffix,
    install_dir: get_option('datadir') / 'icons/hicolor' / folder / 'apps',
  )
endforeach

install_man('man/fivefold.6', 'man/fivefold-cli.1')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
