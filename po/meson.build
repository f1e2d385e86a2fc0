translations = i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: ['--add-comments=Translators', '--add-location=file'],
)[0]

alias_target('translations', translations)
