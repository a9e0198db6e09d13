"""Writes marks for a person, a spreadsheet or a program. A student's words stay mere text."""
import csv
import io
import json
import unicodedata

from points import FULL_MARKS, ITEMS

from .marker import Mark

MOST_CHARACTERS = 400
CSV_HEADING = ",".join(["hand-in", "team", *(item.name for item in ITEMS), "total"])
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
    return as_text(f"{mark.path}{team}: {sum(mark.points):g} of {FULL_MARKS:g}")


def write_line(mark: Mark) -> str:
    lost = [item.name for item in ITEMS if item.name in mark.lost]
    return summarize(mark) + (f"; lost {', '.join(lost)}" if lost else "")


def write_items(mark: Mark) -> str:
    lines = []
    if not mark.refusal:
        for item, points in zip(ITEMS, mark.points):
            reason = as_text(shorten(mark.lost.get(item.name, "")))
            lines.append(f"{item.name:18} {points:3g} of {item.points:<3g} {reason}".rstrip())
    return "\n".join([*lines, summarize(mark)])


def as_cell(words: str) -> str:
    """A spreadsheet takes what follows an apostrophe for text, and not for a formula."""
    text = as_text(words)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_csv(mark: Mark) -> str:
    numbers = ["" if mark.refusal else f"{points:g}" for points in (*mark.points, sum(mark.points))]
    row = io.StringIO()
    csv.writer(row).writerow([as_cell(mark.path), as_cell(name_team(mark)), *numbers])
    return row.getvalue().rstrip("\r\n")


def write_json(mark: Mark) -> str:
    result: dict[str, object] = {"hand-in": mark.path, "team": name_team(mark)}
    if mark.refusal:
        return json.dumps({**result, "score": None, "tests": [], "output": mark.refusal})
    tests = [
        {
            "name": item.name,
            "score": points,
            "max_score": item.points,
            "output": shorten(mark.lost.get(item.name, "")),
        }
        for item, points in zip(ITEMS, mark.points)
    ]
    return json.dumps({**result, "score": sum(mark.points), "tests": tests})
