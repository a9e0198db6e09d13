"""Which checks earn which points, arranged so that one fault costs one part."""
import sys
from typing import NamedTuple

from points import ITEMS, Item

from .assignment import GAME


class Check(NamedTuple):
    name: str  # in checks/
    part: str  # in points.py: a part's name, or the name of an item that has no parts
    # If one of these failed, the check is skipped: it could not tell whose fault a failure is.
    needs: tuple[str, ...] = ()
    # A follow-up goes further than a check that has passed. It does not fail for a line of the
    # student's that has cost points already, such as a constructor's line that a copy calls.
    is_follow_up: bool = False
    # If the winner was not kept as the assignment says, freeing the winner twice comes of that.
    frees_winner: bool = False


def follow_up(name: str, part: str, *needs: str, frees_winner: bool = False) -> Check:
    return Check(name, part, needs, True, frees_winner)


# Each class's checks, in the order in which they run.
CHECKS = {
    "GameBoard": [
        Check("boardIsMade", "plainSquares"),
        Check("plainSquares", "plainSquares"),
        Check("ladders", "ladders"),
        Check("chutes", "chutes"),
        Check("bounds", "bounds"),
        follow_up("boardLosesNoMemory", "plainSquares", "plainSquares"),
    ],
    "Player": [
        Check("playerIsNew", "newPlayer"),
        Check("playerIsMade", "newPlayer"),
        Check("playerHasALongName", "newPlayer"),
        Check("playerLosesNoMemory", "newPlayer"),
        Check("copy", "copy"),
        follow_up("copyALongName", "copy", "copy"),
        follow_up("copyLosesNoMemory", "copy", "copy", "playerLosesNoMemory"),
        Check("assign", "assign"),
        follow_up("assignALongName", "assign", "assign"),
        follow_up("assignLosesNoMemory", "assign", "assign", "playerLosesNoMemory"),
        Check("rollDieAndMove", "rollDieAndMove"),
        follow_up("movingLosesNoMemory", "rollDieAndMove", "rollDieAndMove", "playerLosesNoMemory"),
    ],
    GAME: [
        Check("teamIsReady", "team"),
        Check("teamHasNoWinner", "team"),
        Check("anyNumberIsMade", "anyNumber"),
        Check("anyNumberIsReady", "anyNumber"),
        follow_up("teamsNumberIsTheTeam", "team", "teamIsReady", "anyNumberIsReady"),
        Check("destructorRuns", "destructor"),
        Check("destructor", "destructor", ("destructorRuns",)),
        follow_up("newGameLosesNoMemory", "team", "teamIsReady"),
        Check("turns", "turns"),
        Check("jumps", "jumps"),
        Check("winnerIsKept", "winner"),
        Check("winnerLeaves", "winner", ("winnerIsKept",)),
        Check("congratulations", "congratulations"),
        follow_up("wholeGames", "turns", "turns", "jumps"),
        follow_up(
            "destructorAfterAWin", "destructor", "destructor", "winnerIsKept", frees_winner=True
        ),
        follow_up("playGameLosesNoMemory", "congratulations", "congratulations", frees_winner=True),
        Check("count", "getNumberOfPlayers"),
        follow_up("countAfterAWin", "getNumberOfPlayers", "count", "winnerIsKept"),
        Check("resetBeforeAWin", "resetGame"),
        follow_up("resetTheTeam", "resetGame", "resetBeforeAWin", "teamIsReady"),
        follow_up("resetLosesNoMemory", "resetGame", "resetBeforeAWin"),
        follow_up(
            "resetAfterAWin", "resetGame", "resetBeforeAWin", "winnerIsKept", frees_winner=True
        ),
        follow_up("resetReplays", "resetGame", "resetAfterAWin", "wholeGames"),
        follow_up("resetLosesNoWinner", "resetGame", "resetAfterAWin", frees_winner=True),
    ],
}


def part_of(row: Item) -> str:
    return row.part or row.name


PARTS = {check.part for checks in CHECKS.values() for check in checks}
ITEM_NAMES = list(dict.fromkeys(row.name for row in ITEMS))
CHECKED = [row for row in ITEMS if part_of(row) in PARTS]
BY_HAND = [name for name in ITEM_NAMES if all(row.name != name for row in CHECKED)]
FULL_MARKS = sum(row.points for row in CHECKED)

for row in ITEMS:
    if row not in CHECKED and row.name not in BY_HAND:
        sys.exit(
            f"points.py: no check earns the row '{row.earned_by}' of {row.name}. To mark the row "
            "by hand, give it an item's name of its own."
        )
