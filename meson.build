project('fivefold', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.fivefold.Fivefold'
mime_type = 'application/x-fivefold-game'
resource_path = '/' + app_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio_dep = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
tiff_dep = dependency('libtiff-4', version: '>= 4.5', include_type: 'system')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
archive_dep = dependency('libarchive', version: '>= 3.6', include_type: 'system')
gstreamer_dep = dependency('gstreamer-1.0', version: '>= 1.22', include_type: 'system')
csv_dep = cc.find_library('csv', has_headers: 'csv.h')
math_dep = cc.find_library('m', required: false)

has_x86_kernels = host_machine.cpu_family() == 'x86_64'

config = configuration_data()
config.set10('FF_HAVE_X86_KERNELS', has_x86_kernels)
config.set_quoted('FF_APP_ID', app_id)
config.set_quoted('FF_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('FF_MIME_TYPE', mime_type)
config.set_quoted('FF_RESOURCE_PATH', resource_path)
config.set_quoted('FF_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  # Debian 12's versions: nothing newer may be called, and nothing deprecated since then warns.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Nothing reads errno after a square root, and so that is one instruction.
    '-fno-math-errno',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what their signal passes, and tables of actions leave out what they don't use.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
alias_target('programs', app, cli, goodbye_world, walk_chew)
if get_option('tests')
  subdir('tests')
  executable('fit-samegame', 'build-aux/fit-samegame.c', dependencies: core_dep)
endif
