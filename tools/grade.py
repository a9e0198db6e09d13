"""Marks hand-ins, item by item. Each PATH is one team's zip or folder."""
import argparse
import os
import shutil
import signal
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable

from coursework import Team
from marking import report, sandbox
from marking.marker import CHECKS, Mark, mark_hand_in, run_checks
from marking.workshop import DoesNotBuild, Workshop

NO_SANDBOX = (
    "grade: nothing was marked, since students' code could read and change your files. Inside a "
    "container or a virtual machine that holds nothing of value, add --no-sandbox."
)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run grade", description=__doc__, allow_abbrev=False)
    parser.add_argument("paths", metavar="PATH", nargs="+")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="a row for each, for a spreadsheet")
    form.add_argument("--json", action="store_true", help="an object for each, a line each")
    parser.add_argument("--no-sandbox", action="store_true", help="only for use inside a container")
    return parser.parse_intermixed_args()


def open_workshop(scratch: Path, is_sandboxed: bool) -> Workshop:
    """Tries the tools on our own code first, so that no student pays for this machine's faults."""
    if is_sandboxed and not shutil.which("bwrap"):
        sys.exit(f"grade: bubblewrap, the sandbox, is not installed\n{NO_SANDBOX}")
    box = sandbox.Sandbox(is_sandboxed)
    trial = box.compile(["sh", "-c", ":"], Path(tempfile.mkdtemp(dir=scratch)))
    if not trial.succeeded:
        sys.exit(f"grade: the sandbox cannot start: {trial.err.strip()}\n{NO_SANDBOX}")
    lost: dict[str, str] = {}
    try:
        workshop = Workshop(scratch, box)
        folder = workshop.build("GameBoard", workshop.model, Team(), scratch)
        run_checks(workshop, CHECKS["GameBoard"], folder, lost)
    except DoesNotBuild as error:
        sys.exit(f"grade: our own coursework must build with AddressSanitizer and UBSan: {error}")
    for reason in lost.values():
        sys.exit(f"grade: our own coursework does not pass here: {reason}")
    return workshop


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)


def mark_all(workshop: Workshop, paths: list[str], write: Callable[[Mark], str]) -> bool:
    """Prints the marks in the order of the paths. Returns whether each could be marked."""
    all_were_marked = True
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(mark_hand_in, workshop, path) for path in paths]
        try:
            for number, job in enumerate(jobs, 1):
                show_progress(f"Marking {number} of {len(jobs)}")
                mark = job.result()
                show_progress("")
                messages = [mark.refusal] if mark.refusal else [f"note: {n}" for n in mark.notes]
                for message in messages:
                    print(report.as_text(f"grade: {mark.path}: {message}"), file=sys.stderr)
                print(write(mark), flush=True)
                all_were_marked &= not mark.refusal
        finally:
            sandbox.stopping.set()
            pool.shutdown(cancel_futures=True)
    return all_were_marked


def main() -> int:
    arguments = parse_arguments()
    write = report.write_items if len(arguments.paths) == 1 else report.write_line
    if arguments.csv:
        write = report.write_csv
    elif arguments.json:
        write = report.write_json
    # However the marking is stopped, it ends its processes and removes its files on the way out.
    for stop in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    with tempfile.TemporaryDirectory(prefix="chutes-grade-") as scratch:
        workshop = open_workshop(Path(scratch), not arguments.no_sandbox)
        if arguments.csv:
            print(report.CSV_HEADING)
        return 0 if mark_all(workshop, arguments.paths, write) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BrokenPipeError:
        os._exit(1)  # A normal exit would try to write to the closed pipe again.
