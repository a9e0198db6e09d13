design = files(
  'Design.c',
  'Designer.c',
  'Length.c',
  'Pricer.c',
  'Search.c',
  'Sketch.c',
)
