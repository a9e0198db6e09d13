"""Writes marks for a person, a spreadsheet or a program. A student's words stay mere text."""
import csv
import io
import json
import unicodedata
from dataclasses import replace
from pathlib import PurePath
from typing import Iterable

from .marker import Mark
from .plan import BY_HAND, CHECKED, FULL_MARKS, ITEM_NAMES, part_of

MOST_CHARACTERS = 500
MOST_WARNINGS = 10
# The byte-order mark makes Excel show accents rightly.
CSV_HEADING = ",".join(["\ufeffhand-in", "team", *ITEM_NAMES, "total", "student", "id", "notes"])
TURNS_TEXT_ROUND = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def as_text(words: str) -> str:
    """Spells out whatever could move a cursor, break a line or reorder what follows."""

    def spell(character: str) -> str:
        is_control = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        if is_control or unicodedata.bidirectional(character) in TURNS_TEXT_ROUND:
            return ascii(character)[1:-1]
        return character

    return "".join(map(spell, words))


def shorten(words: str) -> str:
    return words if len(words) <= MOST_CHARACTERS else words[:MOST_CHARACTERS] + "..."


def name_team(mark: Mark) -> str:
    return shorten(", ".join(mark.team))


def summarize(mark: Mark) -> str:
    if mark.refusal:
        return as_text(f"{mark.path}: not marked")
    team = f" ({name_team(mark)})" if mark.team else ""
    return as_text(f"{mark.path}{team}: {mark.total:g} of {FULL_MARKS:g}")


def most_for(item: str) -> float:
    return sum(row.points for row in CHECKED if row.name == item)


def list_reasons(mark: Mark, item: str) -> list[str]:
    """A line for each fault in the item, with the points that it costs."""
    costs: dict[str, float] = {}
    for row in CHECKED:
        if row.name == item and part_of(row) in mark.lost:
            reason = as_text(shorten(mark.lost[part_of(row)]))
            costs[reason] = costs.get(reason, 0) + row.points
    return [f"-{points:g}: {reason}" for reason, points in costs.items()]


def list_warnings(mark: Mark) -> list[str]:
    lines = [as_text(shorten(warning)) for warning in mark.warnings[:MOST_WARNINGS]]
    if len(mark.warnings) > MOST_WARNINGS:
        lines.append(f"and {len(mark.warnings) - MOST_WARNINGS} more")
    heading = "The compiler's warnings cost no points, but often show what is wrong:"
    return [heading, *(f"  {line}" for line in lines)] if lines else []


def list_notes(mark: Mark) -> list[str]:
    return [as_text(shorten(note)) for note in [mark.refusal, *mark.notes] if note]


def write_line(mark: Mark) -> str:
    lost = [item for item in ITEM_NAMES if list_reasons(mark, item)]
    return summarize(mark) + (f"; lost points in {', '.join(lost)}" if lost else "")


def write_items(mark: Mark, remarks: Iterable[str] = ()) -> str:
    lines = list_warnings(mark)
    for item in [] if mark.refusal else ITEM_NAMES:
        if item in BY_HAND:
            lines.append(f"{item:18} is marked by hand")
        else:
            lines.append(f"{item:18} {mark.points_for(item):3g} of {most_for(item):g}")
            lines += [f"    {reason}" for reason in list_reasons(mark, item)]
    return "\n".join([*lines, *remarks, summarize(mark)])


def write_feedback(mark: Mark) -> str:
    """For the student, who has no use for the path on the teacher's computer."""
    own = replace(mark, path=mark.student or PurePath(mark.path).name)
    return write_items(own, [f"Note: {note}" for note in list_notes(mark)]) + "\n"


def as_cell(words: str) -> str:
    """A spreadsheet takes what follows an apostrophe for text, and not for a formula."""
    text = as_text(words)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_csv(mark: Mark) -> str:
    numbers = ["" if item in BY_HAND else f"{mark.points_for(item):g}" for item in ITEM_NAMES]
    numbers = ["" if mark.refusal else number for number in (*numbers, f"{mark.total:g}")]
    row = io.StringIO()
    about = [mark.student, mark.id, "; ".join(list_notes(mark))]
    cells = [*map(as_cell, [mark.path, name_team(mark)]), *numbers, *map(as_cell, about)]
    csv.writer(row).writerow(cells)
    return row.getvalue().rstrip("\r\n")


def describe(mark: Mark) -> dict[str, object]:
    """In the form of Gradescope's results.json, with more keys."""
    result: dict[str, object] = {"hand-in": mark.path, "team": name_team(mark)}
    result.update(student=mark.student, id=mark.id, notes=list_notes(mark))
    if mark.refusal:
        return {**result, "score": None, "tests": [], "output": mark.refusal}
    tests = [
        {
            "name": item,
            "score": mark.points_for(item),
            "max_score": most_for(item),
            "output": "\n".join(list_reasons(mark, item)),
        }
        for item in ITEM_NAMES
        if item not in BY_HAND
    ]
    warnings = "\n".join(list_warnings(mark))
    return {**result, "score": mark.total, "tests": tests, "output": warnings}


def write_json(mark: Mark) -> str:
    return json.dumps(describe(mark))
