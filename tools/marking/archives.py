"""Lists the files in a folder, a zip or a tar, within one hand-in's limits. No file is unpacked
under its own name."""
import bz2
import gzip
import io
import lzma
import os
import re
import stat
import tarfile
import tempfile
import zipfile
import zlib
from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, Callable, Iterator, NamedTuple

MEGABYTE = 1_000_000
MOST_ARCHIVE_BYTES = 50 * MEGABYTE
MOST_UNPACKED_BYTES = 200 * MEGABYTE
MOST_FILES = 20_000

ARCHIVE = re.compile(r"(?i).*\.(zip|tar|tgz|tar\.(gz|bz2|xz))")
DECOMPRESSORS: dict[str, Any] = {".gz": gzip, ".tgz": gzip, ".bz2": bz2, ".xz": lzma}

# What Python's libraries raise for a file that is damaged, or is not what its name says.
DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError)
UNREADABLE = (*DAMAGE, EOFError, OSError, ValueError, NotImplementedError, RecursionError)


class NoHandIn(Exception):
    """The hand-in cannot be marked, for the reason given."""


class Entry(NamedTuple):
    path: PurePosixPath
    size: int
    open: Callable[[], IO[bytes]]
    problem: str = ""  # why it may not be opened


LINK = "is a link or a device, which may point outside the hand-in"


def list_zip(archive: zipfile.ZipFile) -> Iterator[Entry]:
    for info in archive.infolist():
        name = info.filename.replace("\\", "/")
        problem = ""
        if stat.S_ISLNK(info.external_attr >> 16):
            problem = LINK
        elif info.flag_bits & 1:
            problem = "has a password"
        # Python reads a little of a deflated file at a time, but not of the rarer kinds.
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            problem = "is compressed in an unusual way; unzip it, and mark the folder"
        if not name.endswith("/"):
            yield Entry(PurePosixPath(name), info.file_size, partial(archive.open, info), problem)


def list_tar(archive: tarfile.TarFile) -> Iterator[Entry]:
    def open_member(member: tarfile.TarInfo) -> IO[bytes]:
        return archive.extractfile(member) or io.BytesIO()

    for member in archive:
        if not member.isdir():
            problem = "" if member.isfile() else LINK
            opener = partial(open_member, member)
            yield Entry(PurePosixPath(member.name), member.size, opener, problem)


def describe_file(path: Path, inside: PurePosixPath) -> Entry:
    facts = path.lstat()
    problem = "" if stat.S_ISREG(facts.st_mode) else LINK
    return Entry(inside, facts.st_size, partial(io.FileIO, path), problem)


def list_folder(top: Path) -> Iterator[Entry]:
    for folder, folders, names in os.walk(top):
        folders.sort()
        for path in (Path(folder, name) for name in sorted(names)):
            yield describe_file(path, PurePosixPath(path.relative_to(top).as_posix()))


def open_entry(entry: Entry) -> IO[bytes]:
    if entry.problem:
        raise NoHandIn(f"{entry.path} {entry.problem}")
    return entry.open()


class Unpacker:
    """Keeps one hand-in's archives open, and counts all that is in them, however deep."""

    def __init__(self) -> None:
        self.copies = ExitStack()
        self.files = 0
        self.listed_bytes = 0
        self.copied_bytes = 0

    def close(self) -> None:
        self.copies.close()

    def count(self, files: int = 0, listed: int = 0, copied: int = 0) -> None:
        self.files += files
        self.listed_bytes += listed
        self.copied_bytes += copied
        if self.files > MOST_FILES:
            raise NoHandIn(f"it has more than {MOST_FILES:,} files")
        if max(self.listed_bytes, self.copied_bytes) > MOST_UNPACKED_BYTES:
            raise NoHandIn(f"it unpacks to more than {MOST_UNPACKED_BYTES // MEGABYTE} MB")

    def copy(self, source: IO[bytes]) -> IO[bytes]:
        """A nameless file with the same bytes, in which it is quick to jump about."""
        copy = self.copies.enter_context(tempfile.TemporaryFile())
        while block := source.read(MEGABYTE):
            self.count(copied=len(block))
            copy.write(block)
        copy.seek(0)
        return copy

    def list_archive(self, entry: Entry) -> list[Entry]:
        """The archive's files, as if it were a folder of its own name."""
        if entry.size > MOST_ARCHIVE_BYTES:
            raise NoHandIn(f"{entry.path} has more than {MOST_ARCHIVE_BYTES // MEGABYTE} MB")
        suffix = entry.path.suffix.lower()
        with open_entry(entry) as file:
            copy = self.copy(DECOMPRESSORS[suffix].open(file) if suffix in DECOMPRESSORS else file)
        if suffix == ".tar" or suffix in DECOMPRESSORS:
            listing = list_tar(tarfile.open(fileobj=copy, mode="r:"))
        else:
            listing = list_zip(zipfile.ZipFile(copy))
        found = []
        for inner in listing:
            if ".." in inner.path.parts or re.match(r"/|[A-Za-z]:/", str(inner.path)):
                raise NoHandIn(f"{entry.path} points outside itself, to {inner.path}")
            self.count(files=1, listed=inner.size)
            found.append(inner._replace(path=entry.path / inner.path))
        return found
