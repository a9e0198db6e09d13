"""Builds a student's files with the checks. Whatever the student's files lack, ours supply."""
import os
import re
import shlex
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .assignment import CLASSES, FLAGS, GAME, GIVEN, Assignment, Files, lay_out, put_side_by_side
from .sandbox import Outcome, Sandbox

CHECK_FILES = {path.name: path.read_bytes() for path in Path(__file__).parent.glob("checks/*.[ch]")}
CHECKS_OF_ALL = ["Runner", "Spies", "Memory", "NoPauses"]
CHECKS_OF = {
    "GameBoard": ["GameBoardChecks"],
    "Player": ["PlayerChecks"],
    GAME: ["GameChecks", "PlayGameChecks", "Script"],
}
PROGRAM = "checks.exe" if os.name == "nt" else "checks"

# A main() that was left in a class gives way to the checks' own.
IGNORE_MAIN = "-Dmain(...)=__attribute__((weak)) main(__VA_ARGS__)"

# What a function returns when it runs off its end depends on the compiler, and a mark must not.
NO_RETURN = re.compile(r"\.c:(\d+):\d+: warning: (?:control reaches end|non-void .* does not)")
LAST_RETURN = b' return (void *)"nothing, because it ends without a return statement";'


class DoesNotBuild(Exception):
    """Holds the compiler's first error."""


class Build(NamedTuple):
    folder: Path  # which holds the program
    theirs: list[str]  # the names of the student's files in it
    warnings: list[str]


def find_first_error(outcome: Outcome) -> str:
    if outcome.was_too_slow:
        return "the compiler took too long"
    from_linker = re.search(r"(?i)(undefined (reference|symbol)|multiple definit).*", outcome.err)
    error = from_linker or re.search(r"(?m)^.*\berror\b.*", outcome.err)
    return error[0].removeprefix("./") if error else outcome.err.strip().partition("\n")[0]


def add_last_returns(source: Path, line_numbers: set[int]) -> None:
    """Puts a return before the closing brace on each of those lines. No line moves."""
    lines = source.read_bytes().split(b"\n")
    for index, line in enumerate(lines):
        before, brace, after = line.rpartition(b"}")
        if brace and index + 1 in line_numbers:
            lines[index] = before + LAST_RETURN + brace + after
    source.write_bytes(b"\n".join(lines))


class Workshop:
    def __init__(self, scratch: Path, sandbox: Sandbox, assignment: Assignment):
        self.scratch = scratch
        self.sandbox = sandbox
        self.assignment = assignment
        self.compiler = self.find_compiler()
        self.has_sanitizers = any("sanitize" in flag for flag in self.compiler)
        self.ours = self.compile_ours()

    def make_folder(self, files: Files, parent: Path) -> Path:
        folder = Path(tempfile.mkdtemp(dir=parent))
        lay_out(put_side_by_side(files), folder)
        return folder

    def run(self, command: list[str], folder: Path) -> str:
        """Returns the warnings."""
        outcome = self.sandbox.compile(command, folder)
        if not outcome.succeeded:
            raise DoesNotBuild(find_first_error(outcome))
        return outcome.err

    def find_compiler(self) -> list[str]:
        """The compiler, with those of the flags that work here."""
        compiler = shlex.split(os.environ.get("CC") or ("cc" if shutil.which("cc") else "gcc"))
        folder = self.make_folder({"probe.c": b"int main(void) { return 0; }"}, self.scratch)
        for left_out in ("^$", "auto-var-init", "sanitize", "sanitize|auto-var-init"):
            command = [*compiler, *(flag for flag in FLAGS if not re.search(left_out, flag))]
            outcome = self.sandbox.compile([*command, "probe.c", "-o", PROGRAM], folder)
            if outcome.succeeded:
                return [*command, "-idirafter", "."]
        raise DoesNotBuild(find_first_error(outcome))

    def compile_ours(self) -> Path:
        """Compiles the checks and our classes once for all hand-ins, and returns their folder."""
        folder = self.make_folder({**self.assignment.files, **CHECK_FILES}, self.scratch)
        # The sanitizers watch the classes. The checks are quicker to compile and run without them.
        for_checks = ["-fno-sanitize=all", *["-DNO_SANITIZERS"] * (not self.has_sanitizers)]
        commands = [
            self.compile_command(name) for name in self.assignment.files if name.endswith(".c")
        ]
        commands += [
            [*self.compiler, *for_checks, "-DNO_TEAM", "-c", name]
            for name in CHECK_FILES
            if name.endswith(".c")
        ]
        with ThreadPoolExecutor(4) as pool:  # More would not fit in a small container.
            list(pool.map(lambda command: self.run(command, folder), commands))
        return folder

    def compile_command(self, name: str) -> list[str]:
        for_spies = ["-finstrument-functions"] * (name == "ArrayQueue.c")
        return [*self.compiler, IGNORE_MAIN, *for_spies, "-c", name]

    def compile(self, name: str, folder: Path) -> list[str]:
        """Returns the warnings."""
        said = self.run(self.compile_command(name), folder)
        if line_numbers := {int(number) for number in NO_RETURN.findall(said)}:
            add_last_returns(folder / name, line_numbers)
            # That fails where a struct is returned, and the first object then stands.
            if self.sandbox.compile([*self.compile_command(name), "-o", "new"], folder).succeeded:
                (folder / "new").replace(folder / f"{name[:-2]}.o")
        return re.findall(r"(?m)^(?:\./)?(.+:\d+:\d+: warning: .*)", said)

    def build(self, theirs: Files, checked: list[str], bench: Path) -> Build:
        """Links the student's files with the checks of those classes."""
        # A class of ours that the student has changed in either file is compiled again.
        classes = [name for name in GIVEN if {f"{name}.c", f"{name}.h"} & theirs.keys()]
        classes += [name for name in CLASSES if f"{name}.c" in theirs]
        ours = {n: text for n, text in self.assignment.files.items() if n[:-2] not in CLASSES}
        headers = {n: text for n, text in self.assignment.files.items() if n.endswith(".h")}
        team = {"_Team.c": CHECK_FILES["Team.c"]}
        folder = self.make_folder({**ours, **headers, **theirs, **team}, bench)

        warnings = [line for name in classes for line in self.compile(f"{name}.c", folder)]
        borrowed = [name for name in GIVEN + CLASSES if name not in classes]
        borrowed += CHECKS_OF_ALL + [part for name in checked for part in CHECKS_OF[name]]
        objects = [f"{name}.o" for name in classes] + ["_Team.o"]
        if not self.sandbox.compile([*self.compiler, "-c", "_Team.c"], folder).succeeded:
            shutil.copy(self.ours / "Team.o", folder / "_Team.o")
        for name in borrowed:
            if (self.ours / f"{name}.o").exists():
                shutil.copy(self.ours / f"{name}.o", folder / f"_{name}.o")
                objects.append(f"_{name}.o")

        helpers = [name for name in theirs if name.endswith(".c") and name[:-2] not in classes]
        warnings += self.link(objects, helpers, folder)
        return Build(folder, list(theirs), list(dict.fromkeys(warnings)))

    def link(self, objects: list[str], helpers: list[str], folder: Path) -> list[str]:
        """Helper files are compiled only if something is missing without them. They go into a
        library, from which the linker takes only those that are used. So a scratch file or a
        backup does no harm. Returns the helpers' warnings."""
        command = [*self.compiler, "-o", PROGRAM, *objects]
        try:
            self.run([*command, "-lm"], folder)
            return []
        except DoesNotBuild as error:
            errors = [str(error)]
        warnings, compiled = [], []
        for name in helpers:
            try:
                warnings += self.compile(name, folder)
                compiled.append(f"{name[:-2]}.o")
            except DoesNotBuild as error:
                errors.append(str(error))
        try:
            if compiled:
                self.run(["ar", "rcs", "helpers.a", *compiled], folder)
                self.run([*command, "helpers.a", "-lm"], folder)
                return warnings
        except DoesNotBuild as error:
            errors[0] = str(error)
        raise DoesNotBuild("; ".join(errors[:2]))
