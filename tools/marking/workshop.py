"""Builds the checks around one class of a student's. The other classes are the model's, so a fault
in one class cannot cost another's points."""
import itertools
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

import coursework
from coursework import GAME, ROOT, Files, Team, header_of, source_of

from .handins import CLASSES
from .sandbox import Outcome, Sandbox

COMPILER = [
    *shlex.split(os.environ.get("CC") or "cc"),
    "-std=gnu11",  # which declares strdup, as a student's plain `cc` does
    "-g",
    "-w",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-Iinclude",
    "-Iinclude/chutes/course",
]
# Older sanitizers crash now and then if Linux loads the program at a random address.
LINKER = [*COMPILER, "-no-pie"] if sys.platform == "linux" else COMPILER


class DoesNotBuild(Exception):
    """Holds the compiler's first error."""


def find_first_error(outcome: Outcome) -> str:
    if outcome.was_too_slow:
        return "the compiler took too long"
    from_linker = re.search(r"(?i)(undefined (reference|symbol)|multiple definit).*", outcome.err)
    error = from_linker or re.search(r"(?m)^.*\berror\b.*", outcome.err)
    return error[0] if error else outcome.err.strip().partition("\n")[0]


class Workshop:
    def __init__(self, scratch: Path, sandbox: Sandbox):
        self.scratch = scratch
        self.sandbox = sandbox
        self.model = coursework.with_team(coursework.read_coursework(), Team())
        self.objects = self.compile_ours(self.model, coursework.list_classes(self.model))
        self.checks: dict[Team, Path] = {}

    def make_folder(self, files: Files, parent: Path) -> Path:
        folder = Path(tempfile.mkdtemp(dir=parent))
        coursework.lay_out(files, folder)
        return folder

    def compile_ours(self, files: Files, sources: list[str]) -> list[Path]:
        folder = self.make_folder(files, self.scratch)
        command = [*COMPILER, "-Isrc", "-c", *sources]
        result = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
        if result.returncode != 0:
            raise DoesNotBuild(result.stderr.strip())
        return list(folder.glob("*.o"))

    def compile_checks(self, team: Team) -> Path:
        """The checks see only our headers, into which the team is copied as plain strings."""
        if team not in self.checks:
            files = coursework.with_team(self.model, team)
            (self.checks[team],) = self.compile_ours(files, [str(ROOT / "tools/marking/checks.c")])
        return self.checks[team]

    def compile_theirs(self, command: list[str], folder: Path) -> None:
        outcome = self.sandbox.compile(command, folder)
        if not outcome.succeeded:
            raise DoesNotBuild(find_first_error(outcome))

    def lay_out_classes(self, files: Files, names: list[str], bench: Path) -> Path:
        """A folder with the student's files for those classes, and our headers for the rest."""
        ours = {path: text for path, text in self.model.items() if path.startswith("include/")}
        paths = [path for name in names for path in (source_of(name), header_of(name))]
        return self.make_folder({**ours, **{p: files[p] for p in paths if p in files}}, bench)

    def read_team(self, files: Files, bench: Path) -> Team:
        errors = []
        for names in list_companies(GAME, files):
            folder = self.lay_out_classes(files, names, bench)
            shutil.copy(ROOT / "tools/marking/team.c", folder)
            try:
                self.compile_theirs([*LINKER, "team.c", "-o", "team"], folder)
            except DoesNotBuild as error:
                errors.append(error)
                continue
            size, *members = self.sandbox.execute(["team"], folder).out.split(b"\0")
            if not re.fullmatch(rb"\d{1,2}", size) or int(size) < 1 or len(members) < 2:
                raise DoesNotBuild("the team must have 1 to 99 players, with its names in quotes")
            return Team(int(size), tuple(members[:-1][: int(size)]))
        raise errors[0]

    def build(self, name: str, files: Files, team: Team, bench: Path) -> Path:
        """Returns a folder that holds the program `checks`."""
        if source_of(name) not in files:
            raise DoesNotBuild(f"the hand-in has no {name}.c")
        errors = []
        for names in list_companies(name, files):
            folder = self.lay_out_classes(files, names, bench)
            try:
                self.compile_theirs([*COMPILER, "-c", *map(source_of, names)], folder)
                ours = [path for path in self.objects if path.stem not in names]
                for path in (*ours, self.compile_checks(team)):
                    shutil.copy(path, folder)
                objects = sorted(path.name for path in folder.glob("*.o"))
                self.compile_theirs([*LINKER, *objects, "-lm", "-o", "checks"], folder)
                return folder
            except DoesNotBuild as error:
                errors.append(error)
        raise errors[0]


def list_companies(name: str, files: Files) -> Iterator[list[str]]:
    """The class alone, and then with the student's classes that it uses, since it may need a
    helper or a constant that they added there."""
    used = [other for other in CLASSES[: CLASSES.index(name)] if source_of(other) in files]
    for count in range(len(used) + 1):
        for others in itertools.combinations(used, count):
            yield [name, *others]
