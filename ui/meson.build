ui_resources = gnome.compile_resources('ui-resources',
  configure_file(
    input: 'ui.gresource.xml.in',
    output: 'ui.gresource.xml',
    configuration: {'RESOURCE_PATH': resource_path},
  ),
  c_name: 'ff_ui',
)
