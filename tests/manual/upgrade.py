"""Prints a program after the changelog's replacements. Usage: upgrade.py CHANGELOG PROGRAM"""
import re
import sys
from pathlib import Path

changelog, program = (Path(path).read_text(encoding="utf-8") for path in sys.argv[1:])
table = changelog.split("| Find | Replace with |")[1].split("\n\n")[0]
for old, new in re.findall(r"\| `(.+)` \| `(.+)` \|", table):
    program = program.replace(old, new)
print(program, end="")
