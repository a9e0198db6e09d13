"""Tells whose each file is in a class's download, by the names that Canvas and Moodle give."""
import itertools
import os
import re
import zipfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePosixPath
from typing import Collection, Iterator, NamedTuple, Optional

from marking.archives import ARCHIVE, MOST_FILES, UNREADABLE, Entry
from marking.archives import NoHandIn, Unpacker, describe_file, list_folder, list_zip
from marking.handins import OTHER_ARCHIVE, is_class_source, is_clutter

# Enough for 1,000 students who each hand in their whole folder.
MOST_FILES_OF_A_CLASS = 25 * MOST_FILES

MOODLE = re.compile(r"(?s)(.*?)_(\d+)_assignsubmission_[a-z]+(?:_?/|_)(.+)")
CANVAS_ID = re.compile(r"\d+|anon_[A-Za-z0-9]{5}")


class Owner(NamedTuple):
    system: str = ""  # "Canvas" or "Moodle"
    name: str = ""
    id: str = ""
    label: str = ""  # how the names of the student's files begin
    notes: tuple[str, ...] = ()


class Submission(NamedTuple):
    path: str
    owner: Owner = Owner()
    uploads: Collection[Entry] = ()
    depth: int = 0  # 1 if the uploads are the contents of a folder or a zip
    refusal: str = ""


# ---- Reading a file's name ----


def list_canvas_readings(name: str) -> Iterator[tuple[Owner, str]]:
    """Each way to read name[_LATE]_USERID_FILEID_original, with the original name that it gives."""
    words = name.split("_")
    for start, length in itertools.product(range(len(words)), (1, 2)):
        student, is_late = words[:start], words[:start][-1:] == ["LATE"]
        student = student[:-1] if is_late else student
        user = "_".join(words[start : start + length])
        rest = "_".join(words[start + length :])
        rest_parts = re.fullmatch(r"(?s)\d+_(.+)|((?:text|link)\.html)", rest)
        who = "_".join(student)
        if rest_parts and CANVAS_ID.fullmatch(user) and who == who.lower():
            if user.startswith("anon") != bool(who):
                label = "_".join(words[: start + length])
                notes = ("it is late",) * is_late
                yield Owner("Canvas", who, user, label, notes), rest_parts[1] or rest_parts[2]


def read_canvas_name(name: str, known_ids: Collection[str]) -> Optional[tuple[Owner, str]]:
    readings = list(list_canvas_readings(name))
    readings = [reading for reading in readings if reading[0].id.startswith("anon")] or readings
    readings = [reading for reading in readings if reading[0].id in known_ids] or readings
    if len(readings) <= 1:
        return readings[0] if readings else None
    # The longest name keeps the most students apart.
    owner, original = readings[-1]
    ids = " or ".join(reading[0].id for reading in readings)
    return owner._replace(id="", notes=(f"the id may be {ids}, so it is left empty",)), original


def find_owner(path: PurePosixPath, known_ids: Collection[str]) -> Optional[tuple[Owner, str]]:
    """Returns the rest of the path too, which is the student's own."""
    if moodle := MOODLE.fullmatch(str(path)):
        name = moodle[1].rpartition("/")[2]
        return Owner("Moodle", name, moodle[2], f"{name}_{moodle[2]}"), moodle[3]
    if canvas := read_canvas_name(path.parts[0], known_ids):
        return canvas[0], "/".join([canvas[1], *path.parts[1:]])
    return None


# ---- Sorting a download ----


def strip_wrapper(entries: list[Entry]) -> list[Entry]:
    """Unzipping a download and zipping it again puts all of its files in one more folder."""
    tops = {entry.path.parts[0] for entry in entries}
    if len(tops) == 1 and all(len(entry.path.parts) > 1 for entry in entries):
        (top,) = tops
        if not find_owner(entries[0].path, ()):
            return strip_wrapper([e._replace(path=e.path.relative_to(top)) for e in entries])
    return entries


def is_archive(entry: Entry) -> bool:
    return bool(ARCHIVE.fullmatch(entry.path.name) or OTHER_ARCHIVE.fullmatch(entry.path.name))


def may_be_work(entries: list[Entry]) -> bool:
    return any(is_class_source(entry.path) or is_archive(entry) for entry in entries)


def sort_by_owner(path: str, entries: list[Entry], known_ids: Collection[str]) -> list[Submission]:
    """Returns nothing if the files are not a class's."""
    uploads: dict[Owner, list[Entry]] = {}
    strays = []
    for entry in strip_wrapper(entries):
        if found := find_owner(entry.path, known_ids):
            uploads.setdefault(found[0], []).append(entry._replace(path=PurePosixPath(found[1])))
        else:
            strays.append(entry)
    # One student's own folder may have a file such as lab_1_2_notes.txt.
    is_surely_a_class = sum(map(may_be_work, uploads.values())) > 1
    is_surely_a_class |= any(owner.system == "Moodle" for owner in uploads)
    if not uploads or (may_be_work(strays) and not is_surely_a_class):
        return []
    owners = sorted(uploads, key=lambda owner: (owner.name.casefold(), owner.label))
    rows = [Submission(f"{path}/{owner.label}", owner, uploads[owner]) for owner in owners]
    for top, files in itertools.groupby(strays, key=lambda entry: entry.path.parts[0]):
        if may_be_work(list(files)):
            refusal = "its name does not say whose it is; mark it on its own"
            rows.append(Submission(f"{path}/{top}", refusal=refusal))
    return rows


def list_entries(path: str, open_files: ExitStack) -> list[Entry]:
    if os.path.isdir(path):
        listing = list_folder(Path(path))
    elif os.path.isfile(path) and zipfile.is_zipfile(path) and not path.endswith(".tar"):
        listing = list_zip(open_files.enter_context(zipfile.ZipFile(path)))
    else:
        return []
    entries = itertools.islice(listing, MOST_FILES_OF_A_CLASS + 1)
    return [entry for entry in entries if entry.path.parts and not is_clutter(entry.path)]


def hides_a_class(archive: Entry) -> bool:
    with suppress(NoHandIn, *UNREADABLE), closing(Unpacker()) as unpacker:
        inside = unpacker.list_archive(archive)
        entries = [entry._replace(path=entry.path.relative_to(archive.path)) for entry in inside]
        return len(sort_by_owner("", [e for e in entries if not is_clutter(e.path)], ())) > 1
    return False


def take_as_one(path: str, entries: list[Entry]) -> Submission:
    """Refuses what may be several students' work, since all but one of them would vanish."""
    row = Submission(path, uploads=entries, depth=1)
    if not os.path.isdir(path):
        name = Path(path).name
        if not ARCHIVE.fullmatch(name) and entries:
            name += ".zip"
        file = describe_file(Path(path).resolve(), PurePosixPath(name))
        if not is_archive(file):
            return Submission(path, refusal="it is neither a folder nor an archive, such as a zip")
        row = Submission(path, uploads=[file])
    if not any(is_class_source(entry.path) for entry in entries):
        archives = list(filter(is_archive, entries or row.uploads))
        if len(archives) > 1:
            return Submission(path, refusal="it holds several archives; give each as a path")
        if archives and hides_a_class(archives[0]):
            refusal = f"{archives[0].path} is a class's download; unpack it, and mark the folder"
            return Submission(path, refusal=refusal)
    return row


def list_submissions(path: str, known_ids: Collection[str], files: ExitStack) -> list[Submission]:
    """A row for each student if the path is a class's download, and otherwise one row. A download
    that is a zip stays open in `files`."""
    try:
        with ExitStack() as opened:
            entries = list_entries(path, opened)
            if len(entries) > MOST_FILES_OF_A_CLASS:
                return [Submission(path, refusal=f"it has over {MOST_FILES_OF_A_CLASS:,} files")]
            if rows := sort_by_owner(path.rstrip("/"), entries, known_ids):
                files.push(opened.pop_all())
                return rows
            row = take_as_one(path, entries)
        return [row]
    except UNREADABLE as error:
        cause = getattr(error, "strerror", None) or error
        return [Submission(path, refusal=f"it cannot be read: {cause}")]
