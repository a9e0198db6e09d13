"""Marks hand-ins, item by item. Each PATH is one team's zip or folder."""
import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable

import coursework
from marking import report, sandbox
from marking.assignment import CLASSES
from marking.marker import Mark, mark_hand_in, run_checks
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
    sandbox.insist_on_room(scratch)
    box = sandbox.Sandbox(is_sandboxed)
    trial = box.compile(["sh", "-c", ":"], Path(tempfile.mkdtemp(dir=scratch)))
    if not trial.succeeded:
        sys.exit(f"grade: the sandbox cannot start: {trial.err.strip()}\n{NO_SANDBOX}")
    with ThreadPoolExecutor() as pool:
        driver = pool.submit(coursework.insist_that_the_model_passes, "grade")
        try:
            workshop = Workshop(scratch, box, coursework.read_assignment())
            model = workshop.build({}, CLASSES, scratch)
        except (DoesNotBuild, subprocess.CalledProcessError) as error:
            sys.exit(f"grade: our own coursework does not build here: {error}")
        results, _ = run_checks(workshop, model, CLASSES)
        driver.result()
    if not workshop.has_sanitizers:
        sys.exit("grade: the compiler needs AddressSanitizer and UBSan, so nothing was marked")
    for failure in filter(None, results.values()):
        sys.exit(f"grade: our own coursework does not pass here: {failure.reason}")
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
    write: Callable[[Mark], str] = report.write_line
    if len(arguments.paths) == 1:
        write = report.write_items
    if arguments.csv:
        write = report.write_csv
    elif arguments.json:
        write = report.write_json
    with tempfile.TemporaryDirectory(prefix="chutes-grade-") as scratch:
        workshop = open_workshop(Path(scratch), not arguments.no_sandbox)
        if arguments.csv:
            print(report.CSV_HEADING)
        return 0 if mark_all(workshop, arguments.paths, write) else 1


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
