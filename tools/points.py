"""The items of the assignment. Edit the points here: ./run skeleton and ./run grade both follow.

Rows with the same name are the parts of one item. Each part is earned on its own. A row that you
add under a new name, such as Item("style", 10, "Readable code"), is left for you to mark by hand.
"""
from typing import NamedTuple


class Item(NamedTuple):
    name: str
    points: float
    earned_by: str
    part: str = ""


# The points for resetGame, and for playGame as a whole, are the assignment's own.
ITEMS = [
    Item("board", 5, "Plain squares, 0 and 100 included", part="plainSquares"),
    Item("board", 5, "Ladders", part="ladders"),
    Item("board", 5, "Chutes", part="chutes"),
    Item("bounds", 5, "A square outside 0 to 100 gives `CHUTES_INDEX_OUT_OF_BOUNDS`"),
    Item("newPlayer", 5, "`Player_newNamed`, and so `Player_new`"),
    Item("copy", 10, "`Player_copy`"),
    Item("assign", 10, "`Player_assign`"),
    Item("rollDieAndMove", 10, "`Player_rollDieAndMove`"),
    Item("newGame", 6, "The team, in its order", part="team"),
    Item("newGame", 4, "Any other number of players", part="anyNumber"),
    Item("destructor", 5, "`ChutesAndLaddersGame_free` frees all that the game holds"),
    Item("getNumberOfPlayers", 5, "`ChutesAndLaddersGame_getNumberOfPlayers`"),
    Item("resetGame", 5, "`ChutesAndLaddersGame_resetGame`"),
    Item(
        "playGame",
        8,
        "Players come from the `ArrayQueue` and roll in turn, until a win and no further",
        part="turns",
    ),
    Item("playGame", 6, "Every chute and ladder is taken", part="jumps"),
    Item("playGame", 3, "The winner is kept, and is not enqueued again", part="winner"),
    Item(
        "playGame",
        3,
        "Congratulations are printed to `out`, and no memory is lost",
        part="congratulations",
    ),
]
