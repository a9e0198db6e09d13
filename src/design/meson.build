design = files(
  'Design.c',
  'Pricer.c',
  'Search.c',
  'Sketch.c',
)
