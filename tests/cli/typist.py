"""Types out a random board in the forms of docs/boards.md, with other text mixed in."""
import json

SIZES = ("size {}", "{} squares", "Last square: {}", "Board: 1 to {}", "A {}-square board")
HARMLESS = ("For 2 to 4 players", "Class 3B, spring 2026", "# 7 70", "Ages 5-10", "")
RULES = {
    "again six": ("again six", "A six gives another go", "Roll a 6 and roll again."),
    "enter 6": ("enter 6", "You need a 6 to start."),
    "bump": ("Bump", "bump: true", "If you land on someone, they go back to start."),
}
# None of these is part of the board, so a file with one is read without it, or refused.
DOUBTFUL = (
    "If you roll {face} go to {high}",
    "Subtraction questions:\n{high} - {low}",
    "Passe ton tour :\n{low}, {high}",
    "Count from {low} to {high}",
    "What is {high} - {low}?",
    "Scores\n{low} {high}",
    "Read pages {low}-{high}",
    "Do not put a ladder from {low} to {high}",
    "{low} to {high} minutes",
    "Have fun!",
)
LINES = (
    "{start} {end}",
    "{start}->{end}",
    "- from {start} to {end}",
    "{count}. {start}-{end}",
    "{Kind} #{count}: {start} to {end}",
    "{start},{end} ({kind})",
    "If you land on {start}, go to {end}.",
    "A {kind} connects {low} and {high}.",
    "Square {start}: go {way} {length} spaces",
)
SHEETS = {
    "From,To": "{start},{end}",
    "id;End;Start;Note": '{count};{end};{start};"a; # b"',
    "Type\tBottom\tTop": "{kind}\t{low}\t{high}",
    "| Square | Goes to |\n|---|---|": "| {start} | {end} |",
    "Square,Move": "{start},{distance:+}",
    "Type,Start,Length": "{Kind},{start},{length}",
    "Square,Action": "{start},Go {way} {length}",
}
HEADINGS = (("Ladders:", "Snakes:"), ("UP", "DOWN"), ("Échelles :", "Serpents :"))


def describe(jumps):
    for count, (start, end) in enumerate(jumps.items(), 1):
        kind = "ladder" if end > start else "snake"
        low, high = sorted((start, end))
        way = "forward" if end > start else "back"
        squares = dict(start=start, end=end, low=low, high=high, count=count)
        yield dict(squares, kind=kind, Kind=kind.title(), way=way, length=high - low)


def fill(form, jumps):
    return [form.format(**j, distance=j["end"] - j["start"]) for j in describe(jumps)]


def type_jumps(pick, jumps):
    ladders = {start: end for start, end in jumps.items() if end > start}
    snakes = {start: end for start, end in jumps.items() if end < start}
    header, row = pick.choice(sorted(SHEETS.items()))
    up, down = pick.choice(HEADINGS)
    line = pick.choice(LINES)
    item = "  - from: {start}\n    to: {end}"
    return pick.choice(
        (
            fill(line, jumps),
            [up, *fill(line, ladders), down, *fill(line, snakes)],
            [header, *fill(row, jumps)],
            [json.dumps({"id": 7, "ladders": ladders, "snakes": snakes}, indent=2)],
            [json.dumps([{"to": end, "from": start} for start, end in jumps.items()])],
            [f"LADDERS = {list(ladders.items())}", f"SNAKES = {snakes}"],
            fill("jump[{start}] = {end};", jumps),
            ["ladders:", *fill(item, ladders), "snakes:", *fill(item, snakes)],
        )
    )


def type_board(pick):
    """Returns the file, its canonical form, and whether it has nothing doubtful."""
    size = pick.randint(30, 150)
    miss, asked, *starts = pick.sample(range(7, size), pick.randint(4, 12))
    jumps = {start: pick.choice([s for s in range(2, size) if s != start]) for start in starts}
    rule = pick.choice(sorted(RULES))
    extras = {
        rule: pick.choice(RULES[rule]),
        f"miss-turn {miss}": pick.choice(("Miss a turn: {}", "Square {}: miss a go")).format(miss),
        f"words {asked} What is 12 - 4?": f"Square {asked}: What is 12 - 4?",
    }
    extras = dict(pick.sample(sorted(extras.items()), pick.randint(0, 3)))
    lines = [pick.choice(("Our game", "Snakes and Ladders")), pick.choice(HARMLESS)]
    lines += [pick.choice(SIZES).format(size), *type_jumps(pick, jumps)]
    lines += [*extras.values(), pick.choice(HARMLESS)]
    is_plain = pick.random() < 0.5
    if not is_plain:
        low, high = sorted(pick.sample(range(2, size), 2))
        doubt = pick.choice(DOUBTFUL).format(low=low, high=high, face=pick.randint(1, 6))
        lines.insert(pick.randint(4, len(lines)), doubt)
    wanted = [f"size {size}", *extras, *fill("{start} {end}", jumps)]
    return "\n".join(lines), "\n".join(wanted), is_plain
