"""The items of the assignment. Edit the points here: ./run skeleton and ./run grade both follow."""
from typing import NamedTuple


class Item(NamedTuple):
    name: str
    points: float
    earned_by: str


# The points for resetGame and playGame are the assignment's own.
ITEMS = [
    Item("board", 15, "`GameBoard_new`, `_buildBoard`, and `_checkChutesLadders` on the board"),
    Item("bounds", 5, "`_checkChutesLadders` gives `CHUTES_INDEX_OUT_OF_BOUNDS` outside 0 to 100"),
    Item("newPlayer", 5, "`Player_newNamed`, and so `Player_new`"),
    Item("copy", 10, "`Player_copy`"),
    Item("assign", 10, "`Player_assign`"),
    Item("rollDieAndMove", 10, "`Player_rollDieAndMove`"),
    Item("newGame", 10, "`ChutesAndLaddersGame_new` and `_newWithPlayers`, with the team in order"),
    Item("destructor", 5, "`ChutesAndLaddersGame_free` frees all of a game that holds its players"),
    Item("getNumberOfPlayers", 5, "`ChutesAndLaddersGame_getNumberOfPlayers`"),
    Item("resetGame", 5, "`ChutesAndLaddersGame_resetGame`"),
    Item("playGame", 20, "`ChutesAndLaddersGame_playGame`"),
]
FULL_MARKS = sum(item.points for item in ITEMS)
