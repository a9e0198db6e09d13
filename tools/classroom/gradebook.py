"""Fills the marks into Canvas's or Moodle's own export, and changes nothing else in it."""
import csv
import html
import io
import unicodedata
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Optional

from marking.plan import FULL_MARKS

from .downloads import Owner

ASSIGNMENT = "Chutes and Ladders"
MOODLE_HEADINGS = ["Identifier", "Grade", "Last modified (grade)"]
BYTE_ORDER_MARK = "\ufeff"

Row = list[str]


class BadGradebook(Exception):
    """Holds the cause."""


def read_points(cell: str, place: str) -> float:
    try:
        points = float(cell.replace(",", "."))
    except ValueError:
        points = 0
    if not 0 < points < 1e6:
        raise BadGradebook(f"{place} is '{cell}', where the points of the assignment should be")
    return points


def scale(total: float, most: str) -> str:
    """The mark out of `most`, with the same decimal sign."""
    text = f"{total / FULL_MARKS * read_points(most, ''):.2f}".rstrip("0").rstrip(".")
    return text.replace(".", ",") if "," in most else text


def letters_of(name: str) -> str:
    """Moodle drops some punctuation from a file's name, and a Mac spells accents its own way."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", name).casefold()))


def find_heading(headings: Row, wanted: str) -> Optional[int]:
    """Moodle's releases differ in their capitals."""
    plain = [heading.strip().casefold() for heading in headings]
    return plain.index(wanted.casefold()) if wanted.casefold() in plain else None


class Gradebook(ABC):
    system = ""

    def __init__(self, rows: list[Row], text: str, delimiter: str):
        self.rows = rows
        self.headings = rows[0]
        self.start = BYTE_ORDER_MARK * text.startswith(BYTE_ORDER_MARK)
        self.line_end = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
        self.delimiter = delimiter
        self.students: list[Row] = []
        self.ids: set[str] = set()
        for row in filter(any, rows):
            row += [""] * (len(self.headings) - len(row))

    def cell(self, row: Row, heading: str) -> str:
        column = find_heading(self.headings, heading)
        return "" if column is None else row[column].strip()

    def set_cell(self, row: Row, heading: str, text: str) -> None:
        column = find_heading(self.headings, heading)
        if column is not None:
            row[column] = text

    @abstractmethod
    def find_rows(self, owner: Owner) -> list[Row]:
        """The rows of the student, or of the team's members."""

    @abstractmethod
    def fill(self, row: Row, total: float, feedback: str) -> None:
        """Enters the mark."""

    @abstractmethod
    def name(self, row: Row) -> str:
        """Whose row it is."""

    def to_bytes(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.delimiter, lineterminator=self.line_end)
        writer.writerows(self.rows)
        return (self.start + text.getvalue()).encode()


class Canvas(Gradebook):
    system = "Canvas"

    def __init__(self, rows: list[Row], text: str, delimiter: str):
        super().__init__(rows, text, delimiter)
        firsts = [row[0] if row else "" for row in rows]
        points_row = find_heading(firsts, "Points Possible")
        if points_row is None:
            raise BadGradebook("it has no row 'Points Possible'; export it from Canvas again")
        self.points = rows[points_row]
        self.students = [row for row in rows[1:] if any(row) and row[1].strip()]
        self.ids = {self.cell(row, "ID") for row in self.students}
        self.column = self.find_column()
        read_points(self.points[self.column], f"'Points Possible' for {self.headings[self.column]}")

    def find_column(self) -> int:
        columns = [
            column
            for column, heading in enumerate(self.headings)
            if heading.casefold().startswith(ASSIGNMENT.casefold())
            and "read only" not in self.points[column]
        ]
        if len(columns) > 1:
            names = " and ".join(f"'{self.headings[column]}'" for column in columns)
            raise BadGradebook(
                f"the marks could go in {names}; delete all but one of those columns"
            )
        if columns:
            return columns[0]
        column = len(self.headings)
        for row in filter(any, self.rows):
            row.insert(column, "")
        self.headings[column], self.points[column] = ASSIGNMENT, f"{FULL_MARKS:g}"
        return column

    def find_rows(self, owner: Owner) -> list[Row]:
        return [row for row in self.students if self.cell(row, "ID") == owner.id]

    def fill(self, row: Row, total: float, feedback: str) -> None:
        row[self.column] = scale(total, self.points[self.column])

    def name(self, row: Row) -> str:
        return row[0]


class Moodle(Gradebook):
    system = "Moodle"

    def __init__(self, rows: list[Row], text: str, delimiter: str):
        super().__init__(rows, text, delimiter)
        self.students = [row for row in rows[1:] if "".join(row).strip()]
        for row in self.students:
            read_points(self.cell(row, "Maximum grade"), f"'Maximum grade' for {self.name(row)}")

    def is_student(self, row: Row, owner: Owner) -> bool:
        # Under anonymous marking, everyone's name is Participant.
        name = self.cell(row, "Full name").removesuffix(f" {owner.id}") or "Participant"
        is_same_number = self.cell(row, "Identifier") == f"Participant {owner.id}"
        return is_same_number and letters_of(name) == letters_of(owner.name)

    def find_rows(self, owner: Owner) -> list[Row]:
        if rows := [row for row in self.students if self.is_student(row, owner)]:
            return rows
        groups = {self.cell(row, "Group") for row in self.students} - {""}
        alike = {group for group in groups if letters_of(group) == letters_of(owner.name)}
        chosen = {owner.name} & groups or alike
        if len(chosen) != 1:
            return []
        return [row for row in self.students if self.cell(row, "Group") in chosen]

    def fill(self, row: Row, total: float, feedback: str) -> None:
        self.set_cell(row, "Grade", scale(total, self.cell(row, "Maximum grade")))
        # Moodle shows the feedback as HTML.
        self.set_cell(row, "Feedback comments", f"<pre>{html.escape(feedback)}</pre>")

    def name(self, row: Row) -> str:
        return self.cell(row, "Full name") or self.cell(row, "Identifier")


def read_gradebook(path: str) -> Gradebook:
    try:
        text = Path(path).read_bytes().decode()
        for delimiter in ",;\t":
            lines = io.StringIO(text.removeprefix(BYTE_ORDER_MARK), newline="")
            rows = list(csv.reader(lines, delimiter=delimiter)) or [[]]
            if [find_heading(rows[0], name) for name in ("Student", "ID")] == [0, 1]:
                return Canvas(rows, text, delimiter)
            if all(find_heading(rows[0], name) is not None for name in MOODLE_HEADINGS):
                return Moodle(rows, text, delimiter)
    except OSError as error:
        raise BadGradebook(error.strerror) from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise BadGradebook("it is not CSV in UTF-8; use the export as it was downloaded") from error
    raise BadGradebook(
        "its first row must be the headings of Canvas's export (Student, ID, ...) or of Moodle's "
        "grading worksheet in English (Identifier, Grade, Last modified (grade), ...)"
    )
