house = files(
  'Board.c',
  'GameOptions.c',
  'HouseGame.c',
  'JumpChain.c',
  'Move.c',
  'Phrase.c',
  'Printable.c',
  'Referee.c',
  'RollSource.c',
  'Rules.c',
  'Transcript.c',
)
