# The program itself, but with deals that a test can repeat.
seeded_app = executable('fivefold', app_main, 'support/ff-test-deals.c',
  dependencies: app_dep,
  link_args: '-Wl,--wrap=g_random_int_range',
  link_depends: schemas,
)

test_env = environment({
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules', # GIO leaks that of a desktop's GVfs
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GST_REGISTRY_1_0': meson.current_build_dir() / 'gstreamer-registry.bin', # made once, not per home
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'lsan.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'FIVEFOLD': app.full_path(),
  'FIVEFOLD_AUDIO_SINK': 'fakesink sync=true',
  'FIVEFOLD_CLI': cli.full_path(),
  'FIVEFOLD_SEEDED': seeded_app.full_path(),
  'GOODBYE_WORLD': goodbye_world.full_path(),
  'WALK_CHEW': walk_chew.full_path(),
  'FIVEFOLD_BUILD': meson.project_build_root(),
})

support_dep = declare_dependency(
  link_with: static_library('support',
    'support/ff-test.c',
    'support/ff-test-arena.c',
    'support/ff-test-board.c',
    'support/ff-test-chaser.c',
    'support/ff-test-plans.c',
    'support/ff-test-players.c',
    'support/ff-test-tiles.c',
    dependencies: imagery_dep,
  ),
  include_directories: 'support',
)

# The functions that support/ff-test-tsan.c wraps.
tsan_link_args = []
foreach name : [
  'g_array_append_vals', 'g_array_insert_vals', 'g_array_remove_index', 'g_array_set_size',
  'g_async_queue_pop', 'g_async_queue_push', 'g_atomic_rc_box_release_full',
  'g_atomic_ref_count_compare', 'g_atomic_ref_count_dec', 'g_free', 'g_memdup2', 'g_mutex_lock',
  'g_mutex_unlock', 'g_object_unref', 'g_once_impl', 'g_ptr_array_add', 'g_task_new',
  'g_task_return_boolean', 'g_task_return_error', 'g_task_return_pointer', 'g_task_run_in_thread',
  'g_thread_pool_free', 'g_thread_pool_new', 'g_thread_pool_push',
]
  tsan_link_args += '-Wl,--wrap=' + name
endforeach
tsan_dep = declare_dependency(
  sources: 'support/ff-test-tsan.c',
  link_args: [tsan_link_args, '-rdynamic'], # so that ThreadSanitizer finds a test's suppressions
  dependencies: core_dep,
)

# These take over a minute under the sanitizers. They start first, so that no core idles at the end.
slow_tests = [
  'cli', 'engine/board/test-board-games', 'gui/test_boards', 'gui/test_chase', 'gui/test_files',
  'gui/test_grids', 'gui/test_hints', 'gui/test_map', 'gui/test_pipes', 'gui/test_planning',
  'gui/test_playing', 'gui/test_sound', 'gui/test_phone_boards', 'gui/test_phone_dialogs',
]

foreach path, dep : {
  'base/io/test-csv': core_dep,
  'base/io/test-file': core_dep,
  'base/test-number': core_dep,
  'base/test-time-of-day': core_dep,
  'base/io/test-source': core_dep,
  'cipher/test-cipher': core_dep,
  'cipher/test-ascii-reader': core_dep,
  'geo/test-geo': core_dep,
  'geo/test-kd-tree': core_dep,
  'geo/test-coordinates': core_dep,
  'engine/test-cancellation': [core_dep, declare_dependency(link_args: '-Wl,--wrap=ff_work_step')],
  'engine/solver/test-move-cursor': core_dep,
  'engine/results/test-result-store': core_dep,
  'engine/results/test-results': core_dep,
  'engine/solver/test-review': core_dep,
  'engine/solver/test-solver-task': core_dep,
  'engine/board/test-board-games': core_dep,
  'engine/session/test-autosaver': core_dep,
  'engine/session/test-kills': core_dep,
  'engine/session/test-session': core_dep,
  'engine/board/test-saves': core_dep,
  'engine/scores/test-score-store': core_dep,
  'engine/scores/test-scores': core_dep,
  'games/grids/test-analysis': core_dep,
  'games/grids/test-deals': core_dep,
  'games/grids/test-solver': core_dep,
  'games/grids/test-rules': core_dep,
  'games/lines/test-challenges': core_dep,
  'games/lines/test-limit': core_dep,
  'games/lines/test-solver': core_dep,
  'games/lines/test-rules': core_dep,
  'games/pacman/chase/bot/test-bot': core_dep,
  'games/pacman/chase/test-arena-generator': core_dep,
  'games/pacman/chase/test-arena-list': [core_dep, declare_dependency(sources: data_resources)],
  'games/pacman/chase/test-stores': core_dep,
  'games/pacman/chase/test-rules': core_dep,
  'games/pacman/formats/points/test-points': core_dep,
  'games/pacman/formats/points/test-position-list': core_dep,
  'games/pacman/formats/test-moves': core_dep,
  'games/pacman/formats/test-rule-rows': core_dep,
  'games/pacman/planner/test-best': core_dep,
  'games/pacman/test-game': core_dep,
  'games/pacman/test-plan': core_dep,
  'games/pacman/test-plan-history': core_dep,
  'games/pacman/chase/test-steering': core_dep,
  'games/pacman/chase/test-steps': [core_dep, declare_dependency(sources: data_resources)],
  'games/pacman/planner/test-greedy': core_dep,
  'games/pacman/planner/test-lower-bound': core_dep,
  'games/pacman/planner/test-route-rules': core_dep,
  'games/pacman/planner/test-warm-start': core_dep,
  'games/pacman/formats/test-scene-csv': core_dep,
  'games/pacman/formats/test-timetable-reader': core_dep,
  'games/pipes/levels/test-level-files': core_dep,
  'games/pipes/levels/test-levels': core_dep,
  'games/pipes/test-no-leaks': core_dep,
  'games/pipes/test-rules': core_dep,
  'games/pipes/test-solver': core_dep,
  'games/samegame/test-checker': core_dep,
  'games/samegame/test-puzzles': core_dep,
  'games/samegame/test-rules': core_dep,
  'games/samegame/test-solver': core_dep,
  'imagery/test-background-image': [imagery_dep, pixbuf_dep, tiff_dep],
  'imagery/test-tiles': imagery_dep,
  'sound/test-mixer': sound_dep,
  'pages/pacman/chase/test-round': gui_dep,
  'pages/pacman/map/test-hit-test': gui_dep,
  'pages/pacman/state/test-editor': gui_dep,
  'pages/pacman/state/test-item-search': gui_dep,
  'pages/pacman/state/test-playback': gui_dep,
  'pages/pacman/render/test-boxes': gui_dep,
  'pages/pacman/render/test-chase-layers': gui_dep,
  'pages/pacman/render/test-labels': [gui_dep, declare_dependency(
    link_args: '-Wl,--wrap=ff_label_cache_get,--wrap=ff_label_cache_paint',
  )],
  'pages/pacman/render/test-map-renderer': gui_dep,
  'pages/pacman/render/test-projection': gui_dep,
}
  test(path, executable(path.underscorify(), path + '.c', dependencies: [dep, support_dep]),
    env: test_env,
    priority: path in slow_tests ? 2 : 0,
    protocol: 'tap',
    timeout: 900,
  )
endforeach

race_tests = []
foreach path : ['engine/test-races', 'engine/test-task-races']
  program = executable(path.underscorify(), path + '.c', dependencies: [tsan_dep, support_dep])
  test(path, program, env: test_env, priority: 1, protocol: 'tap', suite: 'races', timeout: 900)
  race_tests += program
endforeach
alias_target('race-tests', race_tests)

subdir('fuzz')

foreach name : ['frames', 'levels', 'map']
  executable('bench-' + name, 'bench' / name + '.c', 'bench/timing.c',
    dependencies: [app_dep, support_dep],
    link_depends: schemas,
  )
endforeach
executable('bench-bound', 'bench/bound.c', dependencies: [core_dep, support_dep])
executable('bench-rules', 'bench/rules.c', dependencies: [core_dep, support_dep])
executable('bench-solvers', 'bench/solvers.c', 'bench/timing.c', dependencies: [core_dep, support_dep])
x11_dep = dependency('x11', required: false, include_type: 'system')
if x11_dep.found()
  executable('bench-start', 'bench/start.c', 'bench/timing.c', dependencies: [gio_dep, x11_dep])
endif

pytest = find_program('pytest-3', 'pytest', required: get_option('tool_tests'))
if pytest.found() and find_program('xvfb-run', required: get_option('tool_tests')).found()
  on_desktop = find_program('gui/on-desktop')
  pytest_args = ['-q', '--tb=short', '-p', 'support.tap']

  foreach folder : ['cli', 'examples', 'project']
    test(folder, pytest,
      args: [pytest_args, meson.current_source_dir() / folder],
      depends: [app, cli, walk_chew, translations],
      env: test_env,
      priority: folder in slow_tests ? 2 : 1,
      protocol: 'tap',
      timeout: 1200,
    )
  endforeach

  foreach path : ['pages/pacman/sheets/test-sheets', 'widgets/board/test-board', 'widgets/canvas/test-canvas']
    test(path, on_desktop,
      args: executable(path.underscorify(), path + '.c',
        dependencies: [app_dep, support_dep],
        link_depends: schemas,
      ),
      env: test_env,
      protocol: 'tap',
      timeout: 300,
    )
  endforeach

  # Each file has a desktop of its own, so that they can run side by side.
  foreach name : [
    'arenas', 'boards', 'chase', 'desktop', 'editor', 'export', 'faults', 'files', 'goodbye_world',
    'grids', 'hints', 'languages', 'level_editor', 'lines', 'map', 'monkey', 'orca', 'orca_pacman',
    'phone_boards', 'phone_dialogs', 'phone_pacman', 'pipes', 'planning', 'playing', 'points',
    'results', 'samegame', 'selection', 'sound', 'text',
  ]
    path = 'gui/test_' + name
    test(path, on_desktop,
      args: [pytest.full_path(), pytest_args, files(path + '.py')],
      depends: [app, seeded_app, cli, goodbye_world, translations],
      env: test_env,
      priority: path in slow_tests ? 2 : 1,
      protocol: 'tap',
      suite: 'gui',
      timeout: 1200,
    )
  endforeach
endif
