"""The folder of --out: the marks, each student's feedback and sources, and the gradebook."""
import re
import unicodedata
from pathlib import Path
from typing import Optional

from marking import report
from marking.assignment import CLASSES, Files, lay_out
from marking.marker import Mark

from .downloads import Owner
from .gradebook import Gradebook, Row

MOST_NAME_BYTES = 120


def as_file_name(words: str) -> str:
    """A name that no shell takes for an option, and that no system takes for a path."""
    kept = (c if c in " -" or unicodedata.category(c)[0] in "LMN" else "_" for c in words)
    short = "".join(kept).encode()[:MOST_NAME_BYTES].decode(errors="ignore")
    return short.strip(" _-") or "hand-in"


class Outbox:
    def __init__(self, folder: Path, gradebook: Optional[Gradebook], ours: Files):
        self.folder = folder
        self.gradebook = gradebook
        self.ours = ours
        self.taken: set[str] = set()
        self.claims: list[tuple[Mark, list[Row]]] = []
        folder.mkdir(parents=True, exist_ok=True)
        with open(folder / "marks.csv", "x", encoding="utf-8") as marks:
            print(report.CSV_HEADING, file=marks)

    def name_folder(self, mark: Mark) -> Path:
        """Two names that differ only in letter case or accents' spelling are one name on a Mac."""
        own_name = re.sub(r"(?i)\.(zip|tar|tgz|tar\.\w+)$", "", Path(mark.path).resolve().name)
        name = first = as_file_name(f"{mark.student}_{mark.id}" if mark.student else own_name)
        count = 1
        while (key := unicodedata.normalize("NFC", name).casefold()) in self.taken:
            count += 1
            name = f"{first}-{count}"
        self.taken.add(key)
        return self.folder / name

    def add(self, mark: Mark, owner: Owner, files: Files) -> None:
        with open(self.folder / "marks.csv", "a", encoding="utf-8") as marks:
            print(report.write_csv(mark), file=marks)
        # Files that everyone was given would only look like copied work.
        own = {n: text for n, text in files.items() if text != self.ours.get(n) or is_class(n)}
        lay_out(
            {**own, "feedback.txt": report.write_feedback(mark).encode()}, self.name_folder(mark)
        )
        if self.gradebook:
            is_known = owner.system == self.gradebook.system and owner.id
            self.claims.append((mark, self.gradebook.find_rows(owner) if is_known else []))

    def write_gradebook(self) -> tuple[list[str], list[str]]:
        """Returns the errors, and the names of the students who were left with no mark."""
        if not self.gradebook:
            return [], []
        claimed = [id(row) for _, rows in self.claims for row in rows]
        errors, filled = [], set()
        for mark, rows in self.claims:
            if not rows:
                errors.append(f"{mark.path}: it matches no row of the gradebook")
            elif any(claimed.count(id(row)) > 1 for row in rows):
                errors.append(f"{mark.path}: another hand-in matches the same row of the gradebook")
            elif not mark.refusal:
                for row in rows:
                    self.gradebook.fill(row, mark.total, report.write_feedback(mark))
                    filled.add(id(row))
        with open(self.folder / "gradebook.csv", "xb") as file:
            file.write(self.gradebook.to_bytes())
        left = [row for row in self.gradebook.students if id(row) not in filled]
        return errors, [self.gradebook.name(row) for row in left]


def is_class(name: str) -> bool:
    return name.removesuffix(".c") in CLASSES
