"""The coursework's files as they stand in the working tree, and the zip that holds them."""
import os
import posixpath
import re
import shlex
import stat
import subprocess
import sys
import tempfile
import zipfile
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Optional

from marking.assignment import Assignment, Files, by_name

ROOT = Path(__file__).resolve().parents[1]
FOLDER = "ChutesAndLadders"
DRIVER = "src/PlayChutesAndLaddersGame.c"

MESON_BUILD = """\
project('ChutesAndLadders', 'c', meson_version: '>= 0.57')

# The same flags as every other build has, less any that this compiler refuses.
cc = meson.get_compiler('c')
flags = cc.get_supported_link_arguments(import('fs').read('flags.txt').split())
add_project_arguments(cc.get_supported_arguments(flags), language: 'c')
add_project_link_arguments(flags, language: 'c')

include = include_directories('include')
coursework = static_library('coursework',
{sources}  include_directories: include)
coursework_dep = declare_dependency(link_with: coursework, include_directories: include)

driver = executable('PlayChutesAndLaddersGame', 'src/PlayChutesAndLaddersGame.c',
  dependencies: coursework_dep)

check = dependency('check', required: false)
if not check.found()
  warning('Check was not found, so only the driver will run, and not the five Check suites.')
endif
subdir('tests/course')
"""

# Prints where each square leads.
BOARD_PRINTER = """
#include <stdio.h>
#include "chutes/course/GameBoard.h"
int main(void) {
    GameBoard *board = NULL;
    GameBoard_new(&board);
    for (int square = 0, end = 0; square <= 100; square++) {
        GameBoard_checkChutesLadders(board, square, &end);
        printf("%d ", end);
    }
}
"""


def source_of(name: str) -> str:
    return f"src/{name}.c"


def header_of(name: str) -> str:
    return f"include/chutes/course/{name}.h"


def list_classes(files: Files) -> list[str]:
    """The paths of the sources, less the driver's."""
    return [path for path in files if re.fullmatch(r"src/.*\.c", path) and path != DRIVER]


def read_coursework() -> Files:
    patterns = ("include/chutes/course/[!.]*.h", "src/[!.]*.[ch]", "tests/course/[!.]*")
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    sources = "".join(f"  '{path}',\n" for path in list_classes(files))
    files["meson.build"] = MESON_BUILD.format(sources=sources).encode()
    return {**files, "flags.txt": (ROOT / "tools/flags.txt").read_bytes()}


def without_team(files: Files) -> Files:
    path = header_of("ChutesAndLaddersGame")
    header = files[path]
    blank = {b"MIN_NUMBER_OF_PLAYERS": b"2", b"TEAM_NAMES": b'"Player 1", "Player 2"'}
    for macro, value in blank.items():
        continued_line = rb"(?m)^[ \t]*#[ \t]*define[ \t]+%s\b(.*\\\r?\n)*.*" % macro
        header = re.sub(continued_line, b"#define %s %s" % (macro, value), header)
    return {**files, path: header}


def find_compiler() -> list[str]:
    return shlex.split(os.environ.get("CC") or "cc")


def insist_that_the_model_passes(command: str) -> None:
    driver = run_driver(ROOT, subprocess.STDOUT)
    if driver.returncode != 0:
        sys.exit(
            f"{driver.stdout}{command}: the model answer in src/ must pass its own driver, so "
            "nothing was done. A new board goes in both GameBoard.c and the driver's leadsTo."
        )


def read_assignment() -> Assignment:
    """The model answer, and the board that it builds."""
    with tempfile.TemporaryDirectory() as scratch:
        sources = ["src/GameBoard.c", "src/ChutesStatus.c", "-x", "c", "-"]
        build = [*find_compiler(), "-Iinclude", *sources, "-o", f"{scratch}/board"]
        subprocess.run(build, cwd=ROOT, input=BOARD_PRINTER.encode(), check=True)
        board = subprocess.check_output([f"{scratch}/board"]).split()
    files = without_team(read_coursework())
    files = {p: files[p] for p in files if p.startswith(("src/", "include/")) and p != DRIVER}
    return Assignment(by_name(files), [int(end) for end in board])


def pack_marker(assignment: Assignment) -> Files:
    """A copy of the marker that runs away from this project."""
    tools = ROOT / "tools"
    paths = [tools / "flags.txt", tools / "points.py", *tools.glob("marking/[!.]*.py")]
    paths += tools.glob("marking/checks/[!.]*.[ch]")
    files = {f"marker/{path.relative_to(tools)}": path.read_bytes() for path in sorted(paths)}
    return {**files, "marker/assignment.json": assignment.to_json()}


def run_driver(folder: Path, errors: Optional[int] = None) -> "subprocess.CompletedProcess[str]":
    command = ["sh", str(ROOT / "tools/driver.sh"), str(folder)]
    return subprocess.run(
        command, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8", errors="replace"
    )


def ask_for_target(command: str, default: str) -> Path:
    names = sys.argv[1:]
    if len(names) > 1 or (names and not names[0].lower().endswith(".zip")):
        print(f"Usage: ./run {command} [FILE.zip]", file=sys.stderr)
        sys.exit(2)
    return Path(names[0] if names else default)


def write_zip(command: str, target: Path, files: Files, folder: str = FOLDER) -> None:
    # A zip stores times without a time zone, and build tools complain of files from the future.
    # So use the time in UTC-12, which is not in the future anywhere on Earth.
    now = datetime.now(timezone(timedelta(hours=-12))).timetuple()[:6]
    try:
        with zipfile.ZipFile(target, "w") as out:
            for name, content in files.items():
                entry = zipfile.ZipInfo(posixpath.join(folder, name), now)
                entry.create_system = 3  # Unix, so that the mode counts
                mode = 0o755 if content.startswith(b"#!") else 0o644
                entry.external_attr = (stat.S_IFREG | mode) << 16
                out.writestr(entry, content, zipfile.ZIP_DEFLATED)
    except OSError as error:
        sys.exit(f"{command}: cannot write {target}: {error.strerror}")
