"""Prints a page's first code block in a language. Usage: extract.py LANGUAGE PAGE"""
import sys
from pathlib import Path

language, page = sys.argv[1:]
print(Path(page).read_text(encoding="utf-8").split(f"```{language}\n")[1].split("```")[0], end="")
