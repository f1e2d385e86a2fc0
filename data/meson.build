data_resources = gnome.compile_resources('data-resources',
  configure_file(
    input: 'data.gresource.xml.in',
    output: 'data.gresource.xml',
    configuration: {'RESOURCE_PATH': resource_path},
  ),
  c_name: 'ff_data',
)
