"""Packs the assignment for handing out: the coursework, with what students must write left blank.

Usage: ./run skeleton [FILE.zip]
"""
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from typing import Iterator

import coursework
from coursework import FOLDER, ROOT
from marking.assignment import CLASSES, GAME, Assignment, Files, lay_out
from marking.plan import BY_HAND, FULL_MARKS
from points import ITEMS

STORAGE_TO_DO = """\
struct GameBoard {
    /* TO DO: replace this with storage for each square on the board. If you allocate that apart
     * from the struct, free it in GameBoard_free. */
    int nothingYet;
};"""

# What each function must do, in the order in which the driver reaches them.
TO_DO = {
    "GameBoard_new": "allocate the board, with an additional square for square 0, and build it by "
    "calling GameBoard_buildBoard. Store it in *board and return CHUTES_OK.",
    "GameBoard_checkChutesLadders": "store in *newPosition where a player who lands on `position` "
    "ends up, and return CHUTES_OK. For a position outside of 0 to 100, return "
    "CHUTES_INDEX_OUT_OF_BOUNDS.",
    "GameBoard_buildBoard": "note for each square whether the player climbs up, slides down or "
    "stays put. README.md has the table of chutes and ladders.",
    "Player_newNamed": "allocate a player on square 0, with a new die and their own copy of "
    "`name`. Store them in *player and return CHUTES_OK.",
    "Player_rollDieAndMove": "roll the player's own die once, and advance by its face value. If "
    "that would pass square 100, stay put. Return the position.",
    "Player_copy": "store in *copy a new player with the original's name, position and die, and "
    "return CHUTES_OK. The two must share no memory.",
    "Player_assign": "give the target the source's name, position and die, sharing no memory and "
    "losing none, and return CHUTES_OK. Both may be the same player.",
    f"{GAME}_newWithPlayers": "allocate a game with a board, no winner, and that many players "
    "enqueued in an ArrayQueue. If they are MIN_NUMBER_OF_PLAYERS, they have the names in "
    'TEAM_NAMES, in order. Otherwise, or where a name is missing or empty, seat N is "Player N". '
    "Store the game in *game and return CHUTES_OK.",
    f"{GAME}_new": "make a game for your team, whose size is MIN_NUMBER_OF_PLAYERS. Set that and "
    "TEAM_NAMES in the header.",
    f"{GAME}_getNumberOfPlayers": "return how many players this game has, the winner included.",
    f"{GAME}_free": "dequeue and free the players, and free all else that the game holds, the "
    "winner included.",
    f"{GAME}_playGame": "start from the players' present squares. Until there is a winner, dequeue "
    "a player and call Player_rollDieAndMove. Check the new position with "
    "GameBoard_checkChutesLadders, and move the player if that gives another square. On square "
    '100, keep the player as the winner and print "Congratulations" with their name to `out`. '
    "Otherwise enqueue them again. Return CHUTES_OK. You may print each move too; that earns and "
    "costs nothing.",
    f"{GAME}_resetGame": "rebuild the list of players, on square 0 and in the constructor's order, "
    "with no winner and no memory lost. Return CHUTES_OK.",
}

COMMENT = r"/\*.*?\*/|//[^\n]*"
QUOTED = r"""'(\\.|[^'])*'|"(\\.|[^"])*\""""
DIRECTIVE = r"^#(\\\n|[^\n])*"
TOKEN = re.compile("|".join([COMMENT, QUOTED, DIRECTIVE, "[{};]"]), re.S | re.M)


def split_definitions(source: str) -> Iterator[str]:
    """Each directive, declaration and function, with the comments above it."""
    start = depth = 0
    for token in TOKEN.finditer(source):
        depth += (token[0] == "{") - (token[0] == "}")
        ends_function = token[0] == "}" and not re.match(r"[ \w\[\]]*[;=]", source[token.end() :])
        if depth == 0 and (ends_function or token[0][0] in "#;"):
            yield source[start : token.end()]
            start = token.end()


def leave_blank(function: str, signature: str) -> str:
    comment = textwrap.wrap(f"TO DO: {TO_DO[function]} */", 93)
    lines = ["/* " + "\n     * ".join(comment)]
    lines += [f"(void){name};" for name in re.findall(r"(\w+)\s*[,)]", signature)]
    if signature.startswith("ChutesStatus"):
        lines.append(f'return "TO DO: {function}";')
    elif signature.startswith("int"):
        lines.append("return 0;")
    elif function.endswith("_free"):
        # Only a leak check could tell otherwise that a destructor is still blank.
        lines.append(f'assert(!"TO DO: {function}");')
    return signature + " {\n" + "".join(f"    {line}\n" for line in lines) + "}"


def make_skeleton(name: str, source: str) -> str:
    """Keeps the includes, the class's struct and its public functions, and drops the rest."""
    kept = ""
    for definition in split_definitions(source):
        code = re.sub(COMMENT, "", definition, flags=re.S).strip()
        signature = code.partition("{")[0].strip()
        function = re.match(rf"(?!static)[\w\s*]+\b({name}_\w+)\s*\(", signature)
        if function and function[1] in TO_DO:
            kept += "\n\n" + leave_blank(function[1], signature)
        elif signature == "struct GameBoard":
            kept += "\n\n" + STORAGE_TO_DO
        elif function or signature == f"struct {name}" or code.startswith("#include"):
            kept += re.sub(r"/\* -+ .* -+ \*/\n\n", "", definition)
    if "assert(" in kept and "<assert.h>" not in kept:
        kept = kept.replace("#include <", "#include <assert.h>\n#include <", 1)
    return kept + "\n"


def write_readme(board: list[int]) -> str:
    ladders = [f"| Ladder | {start} | {end} |" for start, end in enumerate(board) if end > start]
    chutes = [f"| Chute | {start} | {end} |" for start, end in enumerate(board) if end < start]
    items = [
        f"| `{row.name}` | {row.points:g} | {row.earned_by}"
        f"{' (marked by hand)' * (row.name in BY_HAND)} |"
        for row in ITEMS
    ]
    template = (ROOT / "tools/skeleton.md").read_text(encoding="utf-8")
    return template.format(
        jumps="\n".join(ladders + chutes), items="\n".join(items), total=FULL_MARKS
    )


def make_pack(assignment: Assignment) -> Files:
    files = coursework.without_team(coursework.read_coursework())
    for name in CLASSES:
        path = coursework.source_of(name)
        source = files[path].decode().replace("\r\n", "\n")
        files[path] = make_skeleton(name, source).encode()
    files["README.md"] = write_readme(assignment.board).encode()
    files["check.py"] = (ROOT / "tools/check.py").read_bytes()
    return {**files, **coursework.pack_marker(assignment.without_model())}


def main() -> None:
    target = coursework.ask_for_target("skeleton", f"{FOLDER}-skeleton.zip")
    coursework.insist_that_the_model_passes("skeleton")
    files = make_pack(coursework.read_assignment())
    with tempfile.TemporaryDirectory() as scratch:
        lay_out(files, Path(scratch))
        said = coursework.run_driver(Path(scratch), subprocess.STDOUT).stdout
    if f"FAILED: {next(iter(TO_DO))}" not in said:
        sys.exit(f"{said}skeleton: it must build, and fail at its first TO DO; nothing was written")
    coursework.write_zip("skeleton", target, files)
    print(f"Wrote {target}: {len(files)} files, with {len(TO_DO)} functions to write.")
    print("They were built on their own, and the driver fails at the first TO DO.")


if __name__ == "__main__":
    main()
