"""What the marker knows of the assignment: its classes, its board and the compiler's flags."""
import json
import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

GAME = "ChutesAndLaddersGame"
CLASSES = ["GameBoard", "Player", GAME]  # which the students write; each may use those before it
GIVEN = ["ChutesStatus", "Die", "ArrayQueue"]

# The folder that holds flags.txt, points.py and this package: tools/, or marker/ in the pack.
HOME = Path(__file__).resolve().parents[1]
FLAGS = (HOME / "flags.txt").read_text(encoding="utf-8").split()

# What each file holds, by its name or its path.
Files = dict[str, bytes]

INCLUDE = re.compile(rb'(#[ \t]*include[ \t]*)(["<])([^">\n]+)([">])')


class Assignment(NamedTuple):
    """The teacher's has the model's three classes among its files. The students' copy has not."""

    files: Files  # by name alone, such as Die.h
    board: list[int]  # where each square leads

    def without_model(self) -> "Assignment":
        secret = [f"{name}.c" for name in CLASSES]
        return self._replace(files={n: text for n, text in self.files.items() if n not in secret})

    def to_json(self) -> bytes:
        files = {name: text.decode("latin-1") for name, text in self.files.items()}
        return json.dumps({"board": self.board, "files": files}).encode()


def read_packed_assignment() -> Assignment:
    packed = json.loads((HOME / "assignment.json").read_bytes())
    files = {name: text.encode("latin-1") for name, text in packed["files"].items()}
    return Assignment(files, packed["board"])


def put_side_by_side(files: Files) -> Files:
    """Rewrites each #include for one flat folder. Any folders, letter case or backslashes will
    then do, as they may have done on the student's own computer."""
    names = {name.lower().encode(): name.encode() for name in files}

    def rewrite(include: "re.Match[bytes]") -> bytes:
        directive, opening, path, closing = include.groups()
        folders, _, name = path.replace(b"\\", b"/").lower().rpartition(b"/")
        is_from_system = opening == b"<" and b"chutes" not in folders
        if is_from_system and path not in names.values():
            path = path.replace(b"\\", b"/").lower()
        else:
            path = names.get(name, path)
        return directive + opening + path + closing

    return {name: INCLUDE.sub(rewrite, text) for name, text in files.items()}


def by_name(files: Files) -> Files:
    return {PurePosixPath(path).name: text for path, text in files.items()}


def lay_out(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
