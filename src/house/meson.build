house = files(
  'Board.c',
  'GameOptions.c',
  'HouseGame.c',
  'JumpChain.c',
  'Referee.c',
  'RollSource.c',
  'Rules.c',
  'Transcript.c',
)
