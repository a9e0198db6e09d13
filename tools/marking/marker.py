"""Decides which items a hand-in earns, so that one fault costs one item."""
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Optional

from coursework import GAME, Team
from points import ITEMS

from .handins import NoHandIn, read_hand_in
from .sandbox import FILE_MEGABYTES, MEGABYTES, Outcome
from .workshop import DoesNotBuild, Workshop


class Check(NamedTuple):
    item: str
    name: str  # in checks.c
    needs: tuple[str, ...] = ()  # without these items it could not tell whose fault a failure is
    frees_if: Optional[str] = None  # the item that vouches for the destructor


# Each class's checks in the order in which they run. The first is its constructor's.
CHECKS = {
    "GameBoard": [
        Check("board", "board", frees_if="board"),
        Check("bounds", "bounds", frees_if="board"),
    ],
    "Player": [
        Check(item, item, frees_if="newPlayer")
        for item in ("newPlayer", "copy", "assign", "rollDieAndMove")
    ],
    GAME: [
        Check("newGame", "newGame"),
        Check("playGame", "playGame"),
        Check("playGame", "teamsGame", needs=("newGame",)),
        Check("destructor", "destructor", frees_if="destructor"),
        Check("destructor", "destructorAfterAWin", needs=("playGame",), frees_if="destructor"),
        Check("getNumberOfPlayers", "count", frees_if="destructor"),
        Check("getNumberOfPlayers", "countAfterAWin", needs=("playGame",)),
        Check("resetGame", "resetBeforeAWin", frees_if="destructor"),
        Check("resetGame", "resetAfterAWin", needs=("playGame",), frees_if="destructor"),
        Check("resetGame", "resetInFull", needs=("newGame", "playGame", "getNumberOfPlayers")),
    ],
}

# New memory holds junk to show up a member that was never set, or zeros to forgive that.
JUNK = "max_malloc_fill_size=65536"
ZEROS = "max_malloc_fill_size=65536:malloc_fill_byte=0"


@dataclass
class Mark:
    path: str
    refusal: str = ""  # why the path could not be marked
    notes: list[str] = field(default_factory=list)
    team: list[str] = field(default_factory=list)
    lost: dict[str, str] = field(default_factory=dict)  # by item, the reason

    @property
    def points(self) -> list[float]:
        return [0 if item.name in self.lost else item.points for item in ITEMS]


def explain(outcome: Outcome) -> str:
    """The claim that failed, with what happened."""
    claims = re.findall(r"Checking that (.*)", outcome.out.decode(errors="replace"))
    claim = claims[-1] if claims else "the program starts"
    if outcome.was_too_slow:
        return f"stopped for taking too long, as in an endless loop: {claim}"
    if outcome.was_too_wordy:
        return f"stopped for printing {FILE_MEGABYTES} MB, as in an endless loop: {claim}"
    if re.search("hard rss limit|allocation-size-too-big", outcome.err):
        return f"stopped for taking {MEGABYTES} MB of memory: {claim}"
    failures = re.findall(r"FAILED( at .*?)?: ", outcome.err)
    if not failures:
        return f"the program ended early: {claim}"
    cause = re.search(
        r"(?m)(?<=SUMMARY: AddressSanitizer: )[\w-]+( \S*src/\w+\.c:\d+)?"
        r"|\S+ runtime error: .*|Assertion .*failed.*",
        outcome.err,
    )
    detail = " (" + re.sub(r"\S*/(?=src/)", "", cause[0]).rstrip(".") + ")" if cause else ""
    return f"failed{failures[-1]}: {claim}{detail}"


def run_checks(workshop: Workshop, checks: list[Check], folder: Path, lost: dict[str, str]) -> None:
    constructor = checks[0].item
    for check in checks:
        if any(item in lost for item in (check.item, *check.needs)):
            continue
        command = ["checks", check.name]
        if check.frees_if and check.frees_if not in lost:
            command.append("frees")
        if constructor in lost:
            command.append("forgives")
        outcome = workshop.sandbox.execute(command, folder, ZEROS if constructor in lost else JUNK)
        if not (outcome.succeeded and b"\nAll asserts passed.\n" in outcome.out):
            lost[check.item] = explain(outcome)


def name_seats(team: Team) -> list[str]:
    names = [name.decode(errors="replace") for name in team.names] + [""] * team.size
    return [names[seat] or f"Player {seat + 1}" for seat in range(team.size)]


def mark_hand_in(workshop: Workshop, path: str) -> Mark:
    try:
        files, notes = read_hand_in(path)
    except NoHandIn as refusal:
        return Mark(path, refusal=str(refusal))
    mark = Mark(path, notes=notes)
    with tempfile.TemporaryDirectory(dir=workshop.scratch) as bench:
        team = Team()
        try:
            team = workshop.read_team(files, Path(bench))
            mark.team = name_seats(team)
        except DoesNotBuild as error:
            mark.lost["newGame"] = f"the team cannot be read: {error}"
        for name, checks in CHECKS.items():
            try:
                folder = workshop.build(name, files, team if name == GAME else Team(), Path(bench))
                run_checks(workshop, checks, folder, mark.lost)
            except DoesNotBuild as error:
                mark.lost.update({check.item: f"does not build: {error}" for check in checks})
    return mark
