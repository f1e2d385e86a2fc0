# The icons that are compiled in. Where it can, the build adds a bitmap of each at its usual size:
# older versions of GTK then start without librsvg, which takes 7 MiB.
rsvg_convert = find_program('rsvg-convert', required: false)

icons = {'ff-window': {'source': 'app.svg', 'size': 64, 'suffix': '.png'}}
foreach name : [
  'background',
  'band',
  'box',
  'calendar',
  'chart',
  'fruit',
  'ghost',
  'go-to',
  'grids',
  'hint',
  'lines',
  'number',
  'pacman',
  'pipes',
  'player',
  'samegame',
  'scatter',
  'star',
  'star-outline',
  'timer',
  'trophy',
  'turn',
  'turn-back',
]
  # They are black, which in such a bitmap stands for the colour of text.
  icon = 'ff-@0@-symbolic'.format(name)
  icons += {icon: {'source': icon + '.svg', 'size': 16, 'suffix': '.symbolic.png'}}
endforeach

icon_entries = []
icon_bitmaps = []
foreach name, icon : icons
  entry = '<file alias="icons/@0@/actions/@1@">@2@</file>'
  if name.endswith('-symbolic') or not rsvg_convert.found()
    icon_entries += entry.format('scalable', name + '.svg', 'icons' / icon['source'])
  endif

  if rsvg_convert.found()
    bitmap = name + icon['suffix']
    icon_entries += entry.format('@0@x@0@'.format(icon['size']), bitmap, bitmap)
    icon_bitmaps += custom_target(bitmap,
      input: icon['source'],
      output: bitmap,
      command: [rsvg_convert, '--width=@0@'.format(icon['size']), '--output=@OUTPUT@', '@INPUT@'],
    )
  endif
endforeach
