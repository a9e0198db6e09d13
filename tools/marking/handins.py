"""Finds a student's three classes in a zip or a folder. Nothing is unpacked, so the only files
that reach the disk are those six, under our own names."""
import io
import os
import re
import stat
import zipfile
import zlib
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Callable, Iterator, NamedTuple

from coursework import GAME, Files, header_of, source_of

CLASSES = ["GameBoard", "Player", GAME]
WANTED = {
    PurePosixPath(path).name.lower(): path
    for name in CLASSES
    for path in (source_of(name), header_of(name))
}

MEGABYTE = 1_000_000
MOST_ZIP_BYTES = 50 * MEGABYTE
MOST_UNPACKED_BYTES = 200 * MEGABYTE
MOST_SOURCE_BYTES = 1 * MEGABYTE
MOST_FILES = 20_000
MOST_COPIES = 20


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


def gather(entries: Iterator[Entry]) -> HandIn:
    copies: dict[str, list[Entry]] = {}
    has_zip = False
    for count, entry in enumerate(entries, 1):
        if count > MOST_FILES:
            raise NoHandIn(f"it has more than {MOST_FILES:,} files")
        has_zip |= entry.path.suffix.lower() == ".zip"
        if entry.path.name.lower() in WANTED and "__MACOSX" not in entry.path.parts:
            copies.setdefault(WANTED[entry.path.name.lower()], []).append(entry)
    if not any(source_of(name) in copies for name in CLASSES):
        advice = "; it holds zips, so give each of those as a path" if has_zip else ""
        raise NoHandIn(f"it has no GameBoard.c, Player.c or {GAME}.c{advice}")
    notes: list[str] = []
    files = {
        path: choose_copy(PurePosixPath(path).name, copies[path], notes)
        for path in WANTED.values()
        if path in copies
    }
    return HandIn(files, notes)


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
