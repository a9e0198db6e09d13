"""Decides which parts a hand-in earns.

The hand-in is first built as the student built it. A class that loses a part there is marked again
beside the model's other classes, so that a fault in one class cannot cost another's points."""
import codecs
import itertools
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, Optional

from .assignment import CLASSES, GAME, GIVEN, Files
from .feedback import HAS_ADDR2LINE, Failure, explain
from .handins import HandIn
from .plan import CHECKED, CHECKS, Check, part_of
from .workshop import PROGRAM, Build, DoesNotBuild, Workshop

# By the name of each check that ran, its failure, or None if it passed. A skipped check is absent.
Results = dict[str, Optional[Failure]]


@dataclass
class Mark:
    path: str
    refusal: str = ""  # why the path could not be marked
    notes: list[str] = field(default_factory=list)
    team: list[str] = field(default_factory=list)
    lost: dict[str, str] = field(default_factory=dict)  # by part, the reason
    warnings: list[str] = field(default_factory=list)
    student: str = ""  # and their id, as a class's download has them
    id: str = ""

    def points_for(self, item: str) -> float:
        rows = [row for row in CHECKED if row.name == item]
        return sum(row.points for row in rows if part_of(row) not in self.lost)

    @property
    def total(self) -> float:
        return sum(row.points for row in CHECKED if part_of(row) not in self.lost)


# ---- Running the checks ----


def has_passed(check: str, results: Results) -> bool:
    return check in results and results[check] is None


def is_paid_for(check: Check, failure: Failure, results: Results) -> bool:
    """Whether the failure comes of a fault that has cost points already."""
    if check.frees_winner and failure.misuses_freed_memory:
        if not has_passed("winnerLeaves", results):
            return True
    places = [earlier.place for earlier in results.values() if earlier and earlier.place]
    return check.is_follow_up and failure.place in places


def list_ready(waiting: list[Check], results: Results) -> list[Check]:
    """The checks whose needs are met if each of them passes in turn."""
    ready: list[Check] = []
    for check in waiting:
        names = [earlier.name for earlier in ready]
        if all(has_passed(need, results) or need in names for need in check.needs):
            ready.append(check)
    return ready


def read_team(report: str) -> list[str]:
    size = re.match(r"team (\d{1,2})\n", report)
    names = [bytes.fromhex(name) for name in re.findall(r"(?m)^name ((?:[0-9a-f]{2})*)$", report)]
    seats = range(int(size[1]) if size else 0)
    names += [b""] * len(seats)
    return [names[seat].decode(errors="replace") or f"Player {seat + 1}" for seat in seats]


def run_checks(workshop: Workshop, build: Build, classes: list[str]) -> tuple[Results, list[str]]:
    """One process runs the checks until one fails, and the next goes on from there. Returns the
    team too."""
    results: Results = {}
    waiting = [check for name in classes for check in CHECKS[name]]
    board = " ".join(map(str, workshop.assignment.board))
    while True:
        failed = " ".join(name for name, failure in results.items() if failure)
        arguments = [board, failed, *(check.name for check in waiting)]
        outcome = workshop.sandbox.execute(PROGRAM, arguments, build.folder, not HAS_ADDR2LINE)
        while waiting and f"\npassed {waiting[0].name}\n" in outcome.out:
            results[waiting.pop(0).name] = None
        if waiting:
            check = waiting.pop(0)
            failure = explain(check.name, outcome, build, workshop.sandbox)
            if not is_paid_for(check, failure, results):
                results[check.name] = failure
            waiting = list_ready(waiting, results)
        if not waiting:
            return results, read_team(outcome.out)


# ---- Choosing what to build ----


def list_companies(name: str, files: Files) -> Iterator[Files]:
    """The class with its helper files alone, and then with more and more of the student's other
    classes, since it may need a function or a constant that they added there."""
    usable = GIVEN + CLASSES[: CLASSES.index(name)]
    theirs = [other for other in usable if {f"{other}.c", f"{other}.h"} & files.keys()]
    for count in range(len(theirs) + 1):
        for company in itertools.combinations(theirs, count):
            left_out = set(GIVEN + CLASSES) - {name, *company}
            yield {file: text for file, text in files.items() if file[:-2] not in left_out}


def build_alone(workshop: Workshop, name: str, files: Files, bench: Path) -> Build:
    if f"{name}.c" not in files:
        raise DoesNotBuild
    errors = []
    for company in list_companies(name, files):
        try:
            return workshop.build(company, [name], bench)
        except DoesNotBuild as error:
            errors.append(error)
    # An error in the class itself says the most. The earliest may only be for want of company.
    raise ([error for error in errors if str(error).startswith(f"{name}.")] or errors)[-1]


def take_the_better(first: Results, second: Results) -> Results:
    """A check that failed in one build is not made good by being skipped in the other."""
    return {**first, **second, **{name: None for name in first if first[name] is None}}


class Marking:
    def __init__(self, workshop: Workshop, mark: Mark, files: Files, bench: Path):
        self.workshop = workshop
        self.mark = mark
        self.bench = bench
        ours = workshop.assignment.files
        self.files = {
            name: text
            for name, text in files.items()
            if name[:-2] not in GIVEN or text != ours.get(name)
        }

    def run(self, build: Build, classes: list[str]) -> Results:
        results, team = run_checks(self.workshop, build, classes)
        if f"{GAME}.h" in build.theirs or f"{GAME}.h" not in self.files:
            self.mark.team = self.mark.team or team
        self.mark.warnings += [line for line in build.warnings if line not in self.mark.warnings]
        return results

    def try_to_run(self, files: Files, classes: list[str]) -> Results:
        try:
            return self.run(self.workshop.build(files, classes, self.bench), classes)
        except DoesNotBuild:
            return {}

    def fail_unbuilt(self, name: str, error: DoesNotBuild) -> Results:
        cause = f"{name}.c does not build: {error}"
        if f"{name}.c" not in self.files:
            cause = f"{name}.c is missing"
        for file in (f"{name}.h", f"{name}.c"):
            if self.files.get(file, b"").startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                cause = f"{file} is saved as UTF-16, which the compiler cannot read"
        self.mark.notes.append(cause)
        return {check.name: Failure(cause) for check in CHECKS[name]}

    def mark_class(self, name: str, as_built: Results) -> None:
        results = {c.name: as_built[c.name] for c in CHECKS[name] if c.name in as_built}
        if len(results) < len(CHECKS[name]) or any(results.values()):
            try:
                alone = self.run(build_alone(self.workshop, name, self.files, self.bench), [name])
                results = take_the_better(results, alone)
            except DoesNotBuild as error:
                results = results or self.fail_unbuilt(name, error)
        for check in CHECKS[name]:
            if failure := results.get(check.name):
                self.mark.lost.setdefault(check.part, failure.reason)

    def mark_all(self) -> None:
        as_built = self.try_to_run(self.files, [c for c in CLASSES if f"{c}.c" in self.files])
        for name in CLASSES:
            self.mark_class(name, as_built)
        if not self.mark.team:
            self.try_to_run({n: text for n, text in self.files.items() if n == f"{GAME}.h"}, [])
        if self.mark.team and all(re.fullmatch(r"Player \d+", name) for name in self.mark.team):
            self.mark.notes.append(f"the team has no names in {GAME}.h")


def mark_hand_in(workshop: Workshop, mark: Mark, hand_in: HandIn) -> None:
    mark.notes += hand_in.notes
    with tempfile.TemporaryDirectory(dir=workshop.scratch) as bench:
        Marking(workshop, mark, hand_in.files, Path(bench)).mark_all()


def try_the_model(workshop: Workshop) -> None:
    """Raises DoesNotBuild unless the model answer earns everything with these tools."""
    if not workshop.has_sanitizers:
        raise DoesNotBuild("the compiler needs AddressSanitizer and UBSan")
    results, _ = run_checks(workshop, workshop.build({}, CLASSES, workshop.scratch), CLASSES)
    for failure in filter(None, results.values()):
        raise DoesNotBuild(failure.reason)
