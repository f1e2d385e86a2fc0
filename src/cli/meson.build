cli = executable('fivefold-cli',
  'ff-cli.c',
  'ff-cli-route.c',
  'ff-cli-search.c',
  'ff-cli-tidy.c',
  'main.c',
  dependencies: core_dep,
  install: true,
)
