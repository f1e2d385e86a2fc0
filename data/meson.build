data_resources = gnome.compile_resources('data-resources',
  configure_file(
    input: 'data.gresource.xml.in',
    output: 'data.gresource.xml',
    configuration: {'RESOURCE_PATH': resource_path},
  ),
  c_name: 'ff_data',
)

schema_source = configure_file(
  input: 'settings.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'PATH': resource_path},
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)
gnome.post_install(glib_compile_schemas: true)

# The program's own copy: see src/widgets/ff-settings.c.
schemas = custom_target('schemas',
  input: schema_source,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  install: true,
  install_dir: get_option('datadir') / meson.project_name(),
)
