formats = files(
  'BoardColumns.c',
  'BoardCursor.c',
  'BoardDraft.c',
  'BoardFile.c',
  'BoardLayout.c',
  'BoardLexer.c',
  'BoardLine.c',
  'BoardMessages.c',
  'BoardPair.c',
  'BoardParser.c',
  'BoardSvg.c',
  'BoardText.c',
)
