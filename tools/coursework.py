"""The coursework's files as they stand in the working tree, and the zip that holds them."""
import re
import stat
import subprocess
import sys
import zipfile
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[1]
FOLDER = "ChutesAndLadders"
GAME = "ChutesAndLaddersGame"
DRIVER = "src/PlayChutesAndLaddersGame.c"

# By its path in the project, what each file holds.
Files = dict[str, bytes]

MESON_BUILD = """\
project('ChutesAndLadders', 'c', default_options: ['c_std=c11', 'warning_level=3'])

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


class Team(NamedTuple):
    size: int = 2
    names: tuple[bytes, ...] = (b"Player 1", b"Player 2")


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
    return {**files, "meson.build": MESON_BUILD.format(sources=sources).encode()}


def with_team(files: Files, team: Team) -> Files:
    def spell(name: bytes) -> bytes:
        return b'"%s"' % re.sub(rb"[^\w ]", lambda byte: b"\\%03o" % ord(byte[0]), name)

    def define(macro: bytes, value: bytes, header: bytes) -> bytes:
        continued_line = rb"(?m)^[ \t]*#[ \t]*define[ \t]+%s\b(.*\\\r?\n)*.*" % macro
        return re.sub(continued_line, lambda _: b"#define %s %s" % (macro, value), header)

    header = define(b"MIN_NUMBER_OF_PLAYERS", b"%d" % team.size, files[header_of(GAME)])
    header = define(b"TEAM_NAMES", b", ".join(map(spell, team.names)), header)
    return {**files, header_of(GAME): header}


def lay_out(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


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


def write_zip(command: str, target: Path, files: Files) -> None:
    # A zip's times have no zone, so they are those of the last zone to reach the present.
    now = datetime.now(timezone(timedelta(hours=-12))).timetuple()[:6]
    try:
        with zipfile.ZipFile(target, "w") as out:
            for name, content in files.items():
                entry = zipfile.ZipInfo(f"{FOLDER}/{name}", now)
                entry.create_system = 3  # Unix, so that the mode counts
                entry.external_attr = (stat.S_IFREG | 0o644) << 16
                out.writestr(entry, content, zipfile.ZIP_DEFLATED)
    except OSError as error:
        sys.exit(f"{command}: cannot write {target}: {error.strerror}")
