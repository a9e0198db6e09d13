"""What run_autograder runs: it marks /autograder/submission, and writes Gradescope's results."""
import json
import tempfile
from pathlib import Path

from marking import report
from marking.archives import NoHandIn, list_folder
from marking.assignment import read_packed_assignment
from marking.handins import read_hand_in
from marking.marker import Mark, mark_hand_in, try_the_model
from marking.sandbox import Sandbox
from marking.workshop import Workshop

TOP = Path("/autograder")


def main() -> None:
    mark = Mark("submission")
    try:
        hand_in = read_hand_in(list_folder(TOP / "submission"), depth=1)
        # Bubblewrap cannot start here, but students' code still runs as nobody.
        with tempfile.TemporaryDirectory() as scratch:
            workshop = Workshop(Path(scratch), Sandbox(is_on=False), read_packed_assignment())
            try_the_model(workshop)
            mark_hand_in(workshop, mark, hand_in)
    except NoHandIn as refusal:
        mark.refusal = str(refusal)
    results = report.describe(mark)
    results["score"] = 0 if mark.refusal else mark.total
    results["output"] = "\n".join([*report.list_notes(mark), *report.list_warnings(mark)])
    wanted = {key: results[key] for key in ("score", "output", "tests")}
    (TOP / "results/results.json").write_text(json.dumps(wanted), encoding="utf-8")


if __name__ == "__main__":
    main()
