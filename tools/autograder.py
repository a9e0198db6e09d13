"""Packs the marker and the model answer as an autograder for Gradescope.

Usage: ./run autograder [FILE.zip]
"""
import coursework
from coursework import FOLDER, ROOT

# Ubuntu 22.04's usual compiler is GCC 11, which lacks one of the flags.
SETUP = b"""\
#!/bin/sh
set -e
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends gcc-12 libc6-dev python3
"""

RUN_AUTOGRADER = b"""\
#!/bin/sh
set -e
cd /autograder
mkdir -p results

# Students' code is compiled and run as the user nobody, who may then neither read the model answer
# nor write the results.
chmod go-rwx . source results

# Gradescope needs a score even if the marker breaks down.
echo '{"score": 0, "output": "The autograder failed. Tell your teacher."}' >results/results.json
CC=gcc-12 python3 -B source/marker/gradescope.py
"""


def main() -> None:
    target = coursework.ask_for_target("autograder", f"{FOLDER}-autograder.zip")
    coursework.insist_that_the_model_passes("autograder")
    files = {
        "setup.sh": SETUP,
        "run_autograder": RUN_AUTOGRADER,
        "marker/gradescope.py": (ROOT / "tools/gradescope.py").read_bytes(),
        **coursework.pack_marker(coursework.read_assignment()),
    }
    coursework.write_zip("autograder", target, files, folder="")
    print(f"Wrote {target}, for Gradescope. It holds the model answer, so keep it from students.")


if __name__ == "__main__":
    main()
