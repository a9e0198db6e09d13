"""Finds a student's sources in a zip or a folder. Nothing is unpacked, so the only files that reach
the disk are sources, under plain names."""
import io
import os
import posixpath
import re
import stat
import zipfile
import zlib
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Callable, Iterator, NamedTuple

from .assignment import CLASSES, GAME, GIVEN, Files


def list_spellings(classes: list[str]) -> dict[str, str]:
    return {f"{name}.{end}".lower(): f"{name}.{end}" for name in classes for end in "ch"}


WANTED = list_spellings(CLASSES)
GIVEN_FILES = list_spellings(GIVEN)
HELPER = re.compile(r"(?i)(?!PlayChutes)[^\W_][\w .+-]{0,99}\.[ch]")
NOT_THE_STUDENTS = re.compile(r"build.*|cmake-build.*|tests|marker|\..*")

MEGABYTE = 1_000_000
MOST_ZIP_BYTES = 50 * MEGABYTE
MOST_UNPACKED_BYTES = 200 * MEGABYTE
MOST_SOURCE_BYTES = 1 * MEGABYTE
MOST_FILES = 20_000
MOST_COPIES = 20
MOST_HELPERS = 50


class NoHandIn(Exception):
    """The path cannot be marked, for the reason given."""


class Entry(NamedTuple):
    path: PurePosixPath
    is_plain_file: bool
    open: Callable[[], IO[bytes]]


class HandIn(NamedTuple):
    files: Files
    notes: list[str]


def list_zip(archive: zipfile.ZipFile) -> Iterator[Entry]:
    if sum(info.file_size for info in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise NoHandIn(f"the zip unpacks to more than {MOST_UNPACKED_BYTES // MEGABYTE} MB")
    for info in archive.infolist():
        path = PurePosixPath(info.filename.replace("\\", "/"))
        if ".." in path.parts or re.match(r"/|[A-Za-z]:/", str(path)):
            raise NoHandIn(f"the zip points outside itself, to {info.filename}")
        is_link = stat.S_ISLNK(info.external_attr >> 16)
        # Python reads a little of a deflated file at a time, but not of the rarer kinds.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NoHandIn(f"{path} is compressed in an unusual way; unzip it, and mark the folder")
        if info.flag_bits & 1:
            raise NoHandIn("the zip has a password")
        yield Entry(path, not is_link, partial(archive.open, info))


def list_folder(top: Path) -> Iterator[Entry]:
    for folder, _, names in os.walk(top):
        for path in (Path(folder, name) for name in names):
            is_plain_file = stat.S_ISREG(path.lstat().st_mode)
            inside = PurePosixPath(path.relative_to(top))
            yield Entry(inside, is_plain_file, partial(io.FileIO, path))


def read_source(entry: Entry) -> bytes:
    if not entry.is_plain_file:
        raise NoHandIn(f"{entry.path} is a link or a device, which may point outside the hand-in")
    with entry.open() as file:
        content = file.read(MOST_SOURCE_BYTES + 1)
    if len(content) > MOST_SOURCE_BYTES:
        raise NoHandIn(f"{entry.path} has more than {MOST_SOURCE_BYTES // MEGABYTE} MB")
    return content.replace(b"\r\n", b"\n")


def choose_copy(name: str, copies: list[Entry], notes: list[str]) -> bytes:
    """Of copies that differ, only the student knows which counts, so none is chosen."""
    typed = [copy for copy in copies if "build" not in copy.path.parts[:-1]] or copies
    places = sorted(str(copy.path) for copy in copies)
    found = f"there are {len(copies)} copies of {name}: {', '.join(places[:3])}"
    found += ", ..." * (len(places) > 3)
    if len(copies) > MOST_COPIES or len({read_source(copy) for copy in typed}) > 1:
        raise NoHandIn(f"{found}; keep one, or give each hand-in as a path of its own")
    if len(copies) > 1:
        notes.append(f"{found}; {typed[0].path} was marked")
    return read_source(typed[0])


def gather_helpers(entries: list[Entry], home: PurePosixPath) -> Files:
    """The student's other sources. Of two with one name, the nearer to the classes is taken."""

    def way_from_home(entry: Entry) -> tuple[str, ...]:
        return PurePosixPath(posixpath.relpath(f"/{entry.path.parent}", f"/{home}")).parts

    files: Files = {}
    for entry in sorted(entries, key=lambda entry: (len(way_from_home(entry)), entry.path)):
        name = entry.path.stem + entry.path.suffix.lower()
        name = GIVEN_FILES.get(name.lower(), name)
        way = [folder for folder in way_from_home(entry) if folder != ".."]
        is_theirs = entry.is_plain_file and not any(map(NOT_THE_STUDENTS.fullmatch, way))
        if is_theirs and name not in files and len(files) < MOST_HELPERS:
            files[name] = read_source(entry)
    return files


def gather(entries: Iterator[Entry]) -> HandIn:
    copies: dict[str, list[Entry]] = {}
    helpers = []
    has_zip = False
    for count, entry in enumerate(entries, 1):
        if count > MOST_FILES:
            raise NoHandIn(f"it has more than {MOST_FILES:,} files")
        has_zip |= entry.path.suffix.lower() == ".zip"
        if "__MACOSX" in entry.path.parts:
            continue
        if entry.path.name.lower() in WANTED:
            copies.setdefault(WANTED[entry.path.name.lower()], []).append(entry)
        elif HELPER.fullmatch(entry.path.name):
            helpers.append(entry)
    sources = [entry.path for name in CLASSES for entry in copies.get(f"{name}.c", [])]
    if not sources:
        advice = "; it holds zips, so give each of those as a path" if has_zip else ""
        raise NoHandIn(f"it has no GameBoard.c, Player.c or {GAME}.c{advice}")
    notes: list[str] = []
    files = {name: choose_copy(name, copies[name], notes) for name in copies}
    home = min(sources, key=lambda path: len(path.parts)).parent
    return HandIn({**gather_helpers(helpers, home), **files}, notes)


def read_hand_in(path: str) -> HandIn:
    try:
        if os.path.isdir(path):
            return gather(list_folder(Path(path)))
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise NoHandIn("it is neither a zip nor a folder")
        if os.path.getsize(path) > MOST_ZIP_BYTES:
            raise NoHandIn(f"it has more than {MOST_ZIP_BYTES // MEGABYTE} MB")
        with zipfile.ZipFile(path) as archive:
            return gather(list_zip(archive))
    except OSError as error:
        raise NoHandIn(f"it cannot be read: {error.strerror}") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise NoHandIn(f"it is not a folder, nor a zip that can be read: {error}") from error
