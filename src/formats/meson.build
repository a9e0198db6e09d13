formats = files(
  'BoardColumns.c',
  'BoardDraft.c',
  'BoardFile.c',
  'BoardLayout.c',
  'BoardLexer.c',
  'BoardLine.c',
  'BoardMessages.c',
  'BoardParser.c',
  'BoardSvg.c',
  'BoardText.c',
)
