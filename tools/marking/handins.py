"""Finds a student's sources among whatever they sent."""
import errno
import posixpath
import re
from contextlib import closing
from pathlib import PurePosixPath
from typing import Iterable, NamedTuple, Optional

from .archives import ARCHIVE, MEGABYTE, UNREADABLE, Entry, NoHandIn, Unpacker, open_entry
from .assignment import CLASSES, GAME, GIVEN, Files

MOST_SOURCE_BYTES = 1 * MEGABYTE
MOST_COPIES = 20
MOST_HELPERS = 50
DEEPEST_ARCHIVE = 3

SPELLINGS = {f"{name}.{end}".lower(): f"{name}.{end}" for name in CLASSES + GIVEN for end in "ch"}
SOURCE = re.compile(r"(?i)(?!PlayChutes)([^\W_][\w .+()-]{0,99})\.([ch])(?:\.txt)?")
NOT_THE_STUDENTS = re.compile(r"build.*|cmake-build.*|tests|marker|\..*")
OTHER_ARCHIVE = re.compile(r"(?i).*\.(7z|rar)")

# What Canvas or a browser adds to a name that it has seen before: Player-1.c or Player (1).c.
REPEAT = re.compile(r"(-\d+| ?\(\d+\))+$")


class HandIn(NamedTuple):
    files: Files  # by the names that the build knows
    notes: list[str]


def is_clutter(path: PurePosixPath) -> bool:
    return "__MACOSX" in path.parts or path.name.startswith(".")


def name_source(path: PurePosixPath) -> Optional[str]:
    """The name that the file had before any renaming, or None if it is no C source."""
    parts = SOURCE.fullmatch(path.name)
    if not parts:
        return None
    name = f"{REPEAT.sub('', parts[1])}.{parts[2].lower()}"
    return SPELLINGS.get(name.lower(), name)


def is_class_source(path: PurePosixPath) -> bool:
    return name_source(path) in [f"{name}.c" for name in CLASSES] and not is_clutter(path)


def read_source(entry: Entry) -> bytes:
    with open_entry(entry) as file:
        content = file.read(MOST_SOURCE_BYTES + 1)
    if len(content) > MOST_SOURCE_BYTES:
        raise NoHandIn(f"{entry.path} has more than {MOST_SOURCE_BYTES // MEGABYTE} MB")
    return content.replace(b"\r\n", b"\n")


# ---- Looking inside archives ----


def describe(error: Exception) -> str:
    if getattr(error, "errno", None) == errno.ENOSPC:
        raise error  # A full disk is no fault of the hand-in's.
    return getattr(error, "strerror", None) or str(error)


def unpack(entries: list[Entry], unpacker: Unpacker, notes: list[str], depth: int) -> list[Entry]:
    """An archive that lies among a student's sources may be the pack or a backup, so it stays
    shut. An archive that the student uploaded is always opened."""
    entries = [entry for entry in entries if not is_clutter(entry.path)]
    has_sources = any(is_class_source(entry.path) for entry in entries)
    found = list(entries)
    for entry in entries:
        if has_sources and (depth > 0 or len(entry.path.parts) > 1):
            continue
        if OTHER_ARCHIVE.fullmatch(entry.path.name):
            notes.append(f"{entry.path} cannot be opened here; unpack it, and mark the folder")
        elif ARCHIVE.fullmatch(entry.path.name) and depth >= DEEPEST_ARCHIVE:
            notes.append(f"{entry.path} is inside too many other archives")
        elif ARCHIVE.fullmatch(entry.path.name):
            try:
                found += unpack(unpacker.list_archive(entry), unpacker, notes, depth + 1)
            except UNREADABLE as error:
                notes.append(f"{entry.path} cannot be read: {describe(error)}")
    return found


# ---- Choosing among the files ----


def choose_copy(name: str, copies: list[Entry], notes: list[str]) -> bytes:
    """Of copies that differ, only the student knows which counts, so none is chosen."""
    typed = [copy for copy in copies if "build" not in copy.path.parts[:-1]] or copies
    places = sorted(str(copy.path) for copy in copies)
    found = f"there are {len(copies)} copies of {name}: {', '.join(places[:3])}"
    found += ", ..." * (len(places) > 3)
    if len(copies) > MOST_COPIES or len({read_source(copy) for copy in typed}) > 1:
        raise NoHandIn(f"{found}; they differ, so keep the right one and mark it on its own")
    if len(copies) > 1:
        notes.append(f"{found}; {typed[0].path} was marked")
    elif typed[0].path.name.lower() != name.lower():
        notes.append(f"{typed[0].path.name} was taken for {name}")
    return read_source(typed[0])


def find_copies(name: str, sources: list[Entry]) -> list[Entry]:
    """With no Player.c, a file such as Ana_Player.c or Player final.c will do."""
    copies = [entry for entry in sources if name_source(entry.path) == name]
    within = re.compile(rf"(?i)(.*[^a-z])?{name[:-2]}(?!.*test)([^a-z].*)?\.{name[-1]}")
    if name.endswith(".h") and not copies:
        return []  # Player_private.h is a helper, and our own Player.h is a fair stand-in.
    return copies or [entry for entry in sources if within.fullmatch(entry.path.name)]


def gather_helpers(entries: list[Entry], home: PurePosixPath) -> Files:
    """The student's other sources. Of two with one name, the nearer to the classes is taken."""

    def way_from_home(entry: Entry) -> tuple[str, ...]:
        return PurePosixPath(posixpath.relpath(f"/{entry.path.parent}", f"/{home}")).parts

    files: Files = {}
    for entry in sorted(entries, key=lambda entry: (len(way_from_home(entry)), entry.path)):
        name = name_source(entry.path) or ""
        way = [folder for folder in way_from_home(entry) if folder != ".."]
        is_theirs = not entry.problem and not any(map(NOT_THE_STUDENTS.fullmatch, way))
        if is_theirs and name not in files and len(files) < MOST_HELPERS:
            files[name] = read_source(entry)
            if name.endswith(".h") and name.lower() != entry.path.name.lower():
                files[entry.path.name] = files[name]  # An #include may use either name.
    return files


def gather(entries: list[Entry], notes: list[str]) -> Files:
    sources = [entry for entry in entries if name_source(entry.path)]
    names = [f"{name}.{end}" for name in CLASSES for end in "ch"]
    copies = {name: found for name in names if (found := find_copies(name, sources))}
    homes = [entry.path.parent for name in copies if name.endswith(".c") for entry in copies[name]]
    if not homes:
        others = sorted({entry.path.name for entry in entries})
        only = f", only {', '.join(others[:3])}" + ", ..." * (len(others) > 3) if others else ""
        raise NoHandIn("; ".join(notes) or f"it has no GameBoard.c, Player.c or {GAME}.c{only}")
    files = {name: choose_copy(name, copies[name], notes) for name in copies}
    taken = {entry.path for found in copies.values() for entry in found}
    helpers = [entry for entry in sources if entry.path not in taken]
    return {**gather_helpers(helpers, min(homes, key=lambda home: len(home.parts))), **files}


def read_hand_in(uploads: Iterable[Entry], depth: int = 0) -> HandIn:
    """Give a depth of 1 for the files of a folder, which are not uploads one by one."""
    notes: list[str] = []
    try:
        with closing(Unpacker()) as unpacker:
            entries = []
            for entry in uploads:
                unpacker.count(files=1)
                entries.append(entry)
            return HandIn(gather(unpack(entries, unpacker, notes, depth), notes), notes)
    except UNREADABLE as error:
        raise NoHandIn(f"it cannot be read: {describe(error)}") from error
