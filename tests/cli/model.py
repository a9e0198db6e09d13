"""The game again, in exact fractions and the plainest way, sharing nothing with the C code."""
import itertools
from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction


@dataclass
class Model:
    size: int
    jumps: dict
    overshoot: str
    again: str
    dice: int
    sides: int
    start: int
    chain: bool

    def moves(self, square):
        """Yields (chance, jumps taken, resting square, whether the turn ends) for each throw."""
        for faces in itertools.product(range(1, self.sides + 1), repeat=self.dice):
            at, hops = square + sum(faces), []
            if at > self.size and self.overshoot == "stay":
                at = square
            else:
                if at > self.size:
                    at = self.size if self.overshoot == "win" else 2 * self.size - at
                while at in self.jumps and (self.chain or not hops):
                    hops.append(at)
                    at = self.jumps[at]
            again = {
                "never": False,
                "six": faces == (self.sides,),
                "doubles": len(set(faces)) == 1,
            }[self.again]
            yield Fraction(1, self.sides**self.dice), hops, at, at == self.size or not again

    def reach(self, square):
        seen, todo = {square}, [square]
        while todo:
            here = todo.pop()
            new = {move[2] for move in self.moves(here)} - seen if here != self.size else set()
            seen |= new
            todo += new
        return seen

    def has_trap(self):
        return any(self.size not in self.reach(square) for square in self.reach(self.start))

    def expect(self, cost):
        """For each square, the mean total of cost(square, hops, to, ends) from there."""
        squares = sorted(self.reach(self.start) - {self.size})
        rows = {square: defaultdict(Fraction, {square: Fraction(1)}) for square in squares}
        for square, row in rows.items():
            for chance, hops, to, ends in self.moves(square):
                row[to] -= chance
                row["cost"] += chance * cost(square, hops, to, ends)
        for square, row in rows.items():
            for other in rows.values():
                factor = other[square] / row[square] if other is not row else 0
                for key in list(row) if factor else ():
                    other[key] -= factor * row[key]
        return {self.size: 0, **{square: row["cost"] / row[square] for square, row in rows.items()}}

    def turns_left(self):
        return self.expect(lambda square, hops, to, ends: ends)

    def figures(self):
        turns = self.turns_left()
        second = self.expect(lambda square, hops, to, ends: ends * (1 + 2 * turns[to]))[self.start]
        return {
            "solo": {
                "mean_turns": float(turns[self.start]),
                "sd_turns": float(second - turns[self.start] ** 2) ** 0.5,
                "mean_rolls": float(self.expect(lambda *move: 1)[self.start]),
            },
            "jumps": [self.jump_figures(start) for start in sorted(self.jumps)],
            "squares": [
                {
                    "square": at,
                    "turns_left": float(turns[at]),
                    "visits": float(self.expect(lambda square, *_: square == at)[self.start]),
                }
                for at in sorted(turns)
                if at != self.size
            ],
        }

    def jump_figures(self, start):
        others = {key: end for key, end in self.jumps.items() if key != start}
        without = replace(self, jumps=others)
        return {
            "from": start,
            "to": self.jumps[start],
            "uses": float(self.expect(lambda square, hops, *_: start in hops)[self.start]),
            "mean_turns_without": None
            if without.has_trap()
            else float(without.turns_left()[self.start]),
        }
