"""Runs the program under test, which $CHUTES names."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
CHUTES = os.path.abspath(os.environ.get("CHUTES", ROOT / "build" / "chutes"))
UTF8 = {"LC_ALL": "C.UTF-8"}
PATIENCE = float(os.environ.get("PATIENCE", 60))  # seconds; only to end a hang

# Whatever a test starts, it never saves into the real state folder.
STATE = tempfile.TemporaryDirectory()
os.environ["XDG_STATE_HOME"] = STATE.name


def run(*arguments, stdin=b"", env=None, **options):
    """A string argument is split at spaces; a list is passed as it is."""
    argv = [CHUTES]
    for argument in arguments:
        argv += argument.split() if isinstance(argument, str) else argument
    if isinstance(stdin, (str, bytes)):
        options["input"] = stdin.encode() if isinstance(stdin, str) else stdin
    else:
        options["stdin"] = stdin
    options.setdefault("stdout", subprocess.PIPE)
    result = subprocess.run(
        argv,
        stderr=subprocess.PIPE,
        timeout=PATIENCE,
        env={**os.environ, **UTF8, **(env or {})},
        **options,
    )
    result.out = (result.stdout or b"").decode(errors="replace")
    result.err = result.stderr.decode(errors="replace")
    return result


def board_text(size, jumps):
    return f"size {size}\n" + "".join(f"{start} {end}\n" for start, end in sorted(jumps.items()))


def read_cases(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


class Case(unittest.TestCase):
    maxDiff = None

    def succeed(self, *arguments, **options):
        result = run(*arguments, **options)
        self.assertEqual(result.returncode, 0, result.err)
        return result

    def last_object(self, *arguments, **options):
        return json.loads(self.succeed(*arguments, "--json", **options).out.splitlines()[-1])

    def refuse(self, status, cause, *arguments, **options):
        result = run(*arguments, **options)
        self.assertEqual((result.returncode, result.out), (status, ""), result.err)
        self.assertRegex(result.err, cause)
        return result

    def assert_golden(self, name, text):
        """With RENEW=1 in the environment, it writes the file first."""
        path = ROOT / "tests/golden" / name
        if os.environ.get("RENEW") == "1":
            path.write_text(text, encoding="utf-8")
        self.assertMultiLineEqual(text, path.read_text(encoding="utf-8"), path.name)

    def assert_figures(self, actual, expected, place=""):
        """Nine significant digits, for every key that `expected` has."""
        if isinstance(expected, dict):
            for key, value in expected.items():
                self.assert_figures(actual[key], value, f"{place}.{key}")
        elif isinstance(expected, list):
            self.assertEqual(len(actual), len(expected), place)
            for index, value in enumerate(expected):
                self.assert_figures(actual[index], value, f"{place}[{index}]")
        elif isinstance(expected, float):
            slack = 1e-12 if ".win" in place else 1e-6 if "sd_" in place and expected < 1e-3 else 0
            self.assertAlmostEqual(actual, expected, msg=place, delta=1e-10 * expected + slack)
        else:
            self.assertEqual(actual, expected, place)
