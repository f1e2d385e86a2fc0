core_sources += files(
  'ff-greedy.c',
  'ff-item.c',
  'ff-kml.c',
  'ff-pacman-game.c',
  'ff-plan.c',
  'ff-planning.c',
  'ff-scene.c',
  'ff-scene-columns.c',
  'ff-scene-reader.c',
  'ff-scene-writer.c',
  'ff-timetable.c',
)
