formats = files(
  'BoardFile.c',
  'BoardLayout.c',
  'BoardSvg.c',
  'RulesText.c',
  'reader/Decode.c',
  'reader/Draft.c',
  'reader/Lex.c',
  'reader/Lines.c',
  'reader/Parse.c',
  'reader/RuleLines.c',
)
