# Refused levels are logged. Here that fails at once, or the log would take all the time.
fuzz_env = test_env
fuzz_env.set('XDG_STATE_HOME', '/dev/null')

fuzzers = []
foreach name : [
  'chase-stores', 'levels', 'moves', 'pacman', 'position', 'samegame', 'saves', 'scores',
  'csv-points', 'geojson-points', 'gpx-points', 'kml-points', 'kmz-points', 'position-list',
  'timetable',
  'world-file',
]
  sources = [name + '.c', 'fuzz.c']
  if get_option('libfuzzer')
    fuzzers += executable('fuzz-' + name, sources, dependencies: [core_dep, xml_dep], link_args: '-fsanitize=fuzzer')
  else
    test('fuzz/' + name, executable('replay-' + name, sources, 'replay.c', dependencies: [core_dep, xml_dep]),
      args: meson.current_source_dir() / 'corpus' / name,
      env: fuzz_env,
      protocol: 'tap',
      timeout: 300,
    )
  endif
endforeach

if get_option('libfuzzer')
  alias_target('fuzzers', fuzzers)
endif
