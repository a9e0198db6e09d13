"""Marks hand-ins, item by item. Each PATH is a class's download from Canvas or Moodle, or one
team's zip or folder. docs/teaching.md has the details."""
import argparse
import io
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Callable, Generator, Optional

import coursework
from classroom.downloads import Submission, list_submissions
from classroom.gradebook import BadGradebook, Gradebook, read_gradebook
from classroom.outbox import Outbox
from marking import report, sandbox
from marking.archives import NoHandIn
from marking.assignment import Files
from marking.handins import HandIn, read_hand_in
from marking.marker import Mark, mark_hand_in, try_the_model
from marking.plan import BY_HAND
from marking.workshop import DoesNotBuild, Workshop

NO_SANDBOX = """\
grade: nothing was marked, since students' code could read and change your files.
On Ubuntu 24.04, this lets bubblewrap start until the next reboot:
  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
Inside a container or a virtual machine that holds nothing of value, you may add --no-sandbox."""

# How many hand-ins are read ahead of the one that is printed next. Memory does not grow past that.
READ_AHEAD = 32

Marked = tuple[Submission, Mark, Files]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run grade", description=__doc__, allow_abbrev=False)
    parser.add_argument("paths", metavar="PATH", nargs="+")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="print a spreadsheet's row for each")
    form.add_argument("--json", action="store_true", help="print a line of JSON for each")
    add = parser.add_argument
    add("--out", metavar="DIR", help="write the marks and each student's feedback to a new folder")
    add("--gradebook", metavar="FILE", help="with --out, fill in Canvas's or Moodle's CSV export")
    add("--no-sandbox", action="store_true", help="only for use inside a container")
    arguments = parser.parse_intermixed_args()
    if arguments.gradebook and not arguments.out:
        parser.error("--gradebook needs --out DIR, where the filled-in copy goes")
    return arguments


def say(message: str) -> None:
    print(report.as_text(f"grade: {message}"), file=sys.stderr)


# ---- Getting ready ----


def open_gradebook(path: Optional[str]) -> Optional[Gradebook]:
    if path is None:
        return None
    if BY_HAND:
        sys.exit(
            f"grade: {', '.join(BY_HAND)} in points.py is marked by hand, so the marks are not "
            "final; leave out --gradebook, and finish them in marks.csv"
        )
    try:
        return read_gradebook(path)
    except BadGradebook as error:
        sys.exit(report.as_text(f"grade: {path}: {error}"))


def open_workshop(scratch: Path, is_sandboxed: bool) -> Workshop:
    """Tries the tools on our own code first, so that no student pays for this machine's faults."""
    if is_sandboxed and not shutil.which("bwrap"):
        sys.exit(f"grade: bubblewrap, the sandbox, is not installed\n{NO_SANDBOX}")
    sandbox.insist_on_room(scratch)
    box = sandbox.Sandbox(is_sandboxed)
    trial = box.compile(["sh", "-c", ":"], Path(tempfile.mkdtemp(dir=scratch)))
    if not trial.succeeded:
        sys.exit(f"grade: the sandbox cannot start: {trial.err.strip()}\n{NO_SANDBOX}")
    with ThreadPoolExecutor() as pool:
        driver = pool.submit(coursework.insist_that_the_model_passes, "grade")
        try:
            workshop = Workshop(scratch, box, coursework.read_assignment())
            try_the_model(workshop)
        except (DoesNotBuild, subprocess.CalledProcessError) as error:
            driver.result()
            sys.exit(f"grade: our own coursework does not work here: {error}")
        driver.result()
    return workshop


# ---- Marking ----


def start_marking(
    pool: ThreadPoolExecutor, workshop: Workshop, row: Submission
) -> "Future[Marked]":
    """The hand-in is read here, since a download's zip is best read by one thread."""
    owner = row.owner
    mark = Mark(row.path, row.refusal, list(owner.notes), student=owner.name, id=owner.id)
    hand_in = HandIn({}, [])
    try:
        hand_in = hand_in if row.refusal else read_hand_in(row.uploads, row.depth)
    except NoHandIn as refusal:
        mark.refusal = str(refusal)

    def finish() -> Marked:
        if not mark.refusal:
            mark_hand_in(workshop, mark, hand_in)
        return row, mark, hand_in.files

    return pool.submit(finish)


def mark_in_order(workshop: Workshop, rows: list[Submission]) -> Generator[Marked, None, None]:
    jobs: deque["Future[Marked]"] = deque()
    waiting = deque(rows)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            for number in range(1, len(rows) + 1):
                show_progress(f"Marking {number} of {len(rows)}")
                while waiting and len(jobs) < READ_AHEAD and not sandbox.stopping.is_set():
                    jobs.append(start_marking(pool, workshop, waiting.popleft()))
                if sandbox.stopping.is_set():
                    raise sandbox.Stopped
                marked = jobs.popleft().result()
                show_progress("")
                yield marked
        finally:
            sandbox.stopping.set()
            pool.shutdown(cancel_futures=True)


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)


def choose_writer(arguments: argparse.Namespace, count: int) -> Callable[[Mark], str]:
    if arguments.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        print(report.CSV_HEADING)
        return report.write_csv
    if arguments.json:
        return report.write_json
    if count == 1:
        return report.write_items
    return report.write_line


def close_outbox(outbox: Outbox) -> bool:
    """Returns whether each hand-in found its row of the gradebook."""
    errors, left_empty = outbox.write_gradebook()
    for error in errors:
        say(error)
    if left_empty:
        say(f"note: these get no mark in the gradebook: {'; '.join(left_empty)}")
    written = "marks.csv, gradebook.csv" if outbox.gradebook else "marks.csv"
    say(f"wrote {written} and a folder for each hand-in to {outbox.folder}")
    say("the column 'notes' of marks.csv says which hand-ins to look at")
    return not errors


def main() -> int:
    arguments = parse_arguments()
    if arguments.out and os.path.lexists(arguments.out) and os.listdir(arguments.out):
        sys.exit(f"grade: {arguments.out} is not empty; give --out a new folder")
    gradebook = open_gradebook(arguments.gradebook)
    ids = gradebook.ids if gradebook else set()
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="chutes-grade-"))
        workshop = open_workshop(Path(scratch), not arguments.no_sandbox)
        rows = [row for path in arguments.paths for row in list_submissions(path, ids, stack)]
        ours = workshop.assignment.files
        outbox = Outbox(Path(arguments.out), gradebook, ours) if arguments.out else None
        write = choose_writer(arguments, len(rows))
        all_is_well = True
        for row, mark, files in stack.enter_context(closing(mark_in_order(workshop, rows))):
            # With --out the notes are in marks.csv, and here they would bury the refusals.
            notes = [] if outbox else [f"note: {note}" for note in mark.notes]
            for message in [mark.refusal] if mark.refusal else notes:
                say(f"{mark.path}: {message}")
            print(write(mark), flush=True)
            if outbox:
                outbox.add(mark, row.owner, files)
            all_is_well &= not mark.refusal
    if outbox:
        all_is_well &= close_outbox(outbox)
    return 0 if all_is_well else 1


def stop(number: int, _: object) -> None:
    """Only asks for the end, so that no signal can come between making a file and noting it."""
    signals_caught.append(number)
    sandbox.stopping.set()


if __name__ == "__main__":
    signals_caught: list[int] = []
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    try:
        sys.exit(main())
    except BrokenPipeError:
        os._exit(1)  # A normal exit would try to write to the closed pipe again.
    except OSError as error:
        place = error.filename or "the temporary folder"
        sys.exit(f"grade: the marking was stopped: {place}: {error.strerror}")
    finally:
        if signals_caught:
            sys.exit(128 + signals_caught[0])
