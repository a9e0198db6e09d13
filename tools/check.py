"""Prints your mark, item by item, with what to fix. Usage: python3 check.py"""
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE / "marker"))

from marking import report  # noqa: E402
from marking.archives import NoHandIn, list_folder  # noqa: E402
from marking.assignment import GAME, read_packed_assignment  # noqa: E402
from marking.handins import read_hand_in  # noqa: E402
from marking.marker import Mark, mark_hand_in  # noqa: E402
from marking.plan import CHECKS  # noqa: E402
from marking.sandbox import Sandbox  # noqa: E402
from marking.workshop import DoesNotBuild, Workshop  # noqa: E402


def list_remarks(mark: Mark, workshop: Workshop) -> list[str]:
    """How the teacher's mark may differ from this one."""
    remarks = []
    lost_in_game = mark.lost.keys() & {check.part for check in CHECKS[GAME]}
    if lost_in_game and mark.lost.keys() - lost_in_game:
        remarks.append(
            "The game uses your other classes, so one fault may be costing points in both. Mend "
            "the other classes first. Your teacher's mark may be higher."
        )
    if not workshop.has_sanitizers:
        remarks.append(
            "This compiler has no sanitizers, so a leak or a misuse of memory may pass here. Your "
            "teacher's mark may be lower."
        )
    return remarks


def main() -> None:
    mark = Mark(HERE.name)
    hand_in = read_hand_in(list_folder(HERE), depth=1)
    with tempfile.TemporaryDirectory(prefix="chutes-check-") as scratch:
        sandbox = Sandbox(is_on=False, drops_root=False)
        workshop = Workshop(Path(scratch), sandbox, read_packed_assignment())
        mark_hand_in(workshop, mark, hand_in)
    for note in report.list_notes(mark):
        print(f"check.py: note: {note}", file=sys.stderr)
    print(report.write_items(mark, list_remarks(mark, workshop)))


if __name__ == "__main__":
    try:
        main()
    except NoHandIn as refusal:
        sys.exit(report.as_text(f"check.py: this folder cannot be marked: {refusal}"))
    except DoesNotBuild as error:
        sys.exit(f"check.py: it needs a working GCC or Clang: {error}")
    except OSError as error:
        sys.exit(f"check.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
