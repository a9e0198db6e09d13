design = files(
  'Cards.c',
  'Design.c',
  'Designer.c',
  'Length.c',
  'Pricer.c',
  'Sample.c',
  'Search.c',
  'Sketch.c',
)
