house = files(
  'GameOptions.c',
  'HouseBoard.c',
  'HouseDie.c',
  'HouseGame.c',
  'HousePlayer.c',
  'JumpChain.c',
  'Referee.c',
  'RollSource.c',
  'Rules.c',
  'Transcript.c',
)
