"""The game again, in exact fractions and the plainest way, sharing nothing with the C code."""
import itertools
import math
from collections import defaultdict, namedtuple
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property

# `path` has the squares that were rolled from, and `ends` how many turns it ends.
Step = namedtuple("Step", "chance path hops to ends")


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
    enter: tuple
    three_sixes: str
    weights: tuple
    miss_turn: tuple = ()
    roll_again: tuple = ()

    def rolls(self, square):
        """For each throw: chance, jumps taken (None if blocked), resting square, another roll."""
        for faces in itertools.product(range(1, self.sides + 1), repeat=self.dice):
            at, hops = square + sum(faces), []
            kept_out = square == 0 and self.enter and at not in self.enter
            if kept_out or (at > self.size and self.overshoot == "stay"):
                at, hops = square, None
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
            chance = math.prod(
                Fraction(self.weights[face - 1], sum(self.weights)) for face in faces
            )
            if chance:
                yield chance, hops, at, again

    def steps(self, *path):
        """Each way that a roll can go or, under a penalty for three sixes, a whole turn."""
        for chance, hops, at, again in self.rolls(path[-1]):
            misses = hops is not None and at in self.miss_turn
            again, hops = again or (hops is not None and at in self.roll_again), hops or []
            if again and len(path) == 3:
                back = {"end": path[-1], "cancel": path[0], "restart": self.start}
                yield Step(chance, path, [], back[self.three_sixes], True)
            elif misses:
                yield Step(chance, path, hops, at, 2)
            elif again and at != self.size and self.three_sixes != "play":
                for rest in self.steps(*path, at):
                    yield rest._replace(chance=chance * rest.chance, hops=hops + rest.hops)
            else:
                yield Step(chance, path, hops, at, at == self.size or not again)

    @cached_property
    def table(self):
        return {square: list(self.steps(square)) for square in range(self.size)}

    def reach(self, square):
        seen, todo = {square}, [square]
        while todo:
            new = {step.to for step in self.table.get(todo.pop(), ())} - seen
            seen |= new
            todo += new
        return seen

    def is_safe(self, start):
        return all(self.size in self.reach(square) for square in self.reach(start))

    def has_trap(self):
        return not self.is_safe(self.start)

    def expect(self, cost):
        """For each safe square, the mean total of cost(step) from there."""
        squares = filter(self.is_safe, range(self.size))
        rows = {square: defaultdict(Fraction, {square: Fraction(1)}) for square in squares}
        for square, row in rows.items():
            for step in self.table[square]:
                row[step.to] -= step.chance
                row["cost"] += step.chance * cost(step)
        for square, row in rows.items():
            for other in rows.values():
                factor = other[square] / row[square] if other is not row else 0
                for key in list(row) if factor else ():
                    other[key] -= factor * row[key]
        return {self.size: 0, **{square: row["cost"] / row[square] for square, row in rows.items()}}

    def mean(self, cost):
        return float(self.expect(cost)[self.start])

    def figures(self):
        turns = self.expect(lambda step: step.ends)
        second = self.expect(lambda step: step.ends * (step.ends + 2 * turns[step.to]))[self.start]
        steps = [step for at in self.reach(self.start) for step in self.table.get(at, ())]
        return {
            "solo": {
                "mean_turns": float(turns[self.start]),
                "sd_turns": float(second - turns[self.start] ** 2) ** 0.5,
                "mean_rolls": self.mean(lambda step: len(step.path)),
            },
            "jumps": [self.jump_figures(start) for start in sorted(self.jumps)],
            "squares": [
                {
                    "square": at,
                    "turns_left": float(turns[at]) if at in turns else None,
                    "visits": self.mean(lambda step: step.path.count(at)),
                }
                for at in sorted({at for step in steps for at in step.path})
            ],
        }

    def jump_figures(self, start):
        without = replace(self, jumps={key: end for key, end in self.jumps.items() if key != start})
        return {
            "from": start,
            "to": self.jumps[start],
            "uses": self.mean(lambda step: step.hops.count(start)),
            "mean_turns_without": None if without.has_trap() else without.mean(lambda s: s.ends),
        }

    def bumping_turn(self, squares):
        """Where the tokens end after the first one's turn, with that one last; None for a win."""
        ends, rolling, sixes = defaultdict(float), {squares: 1.0}, 0
        while sum(rolling.values()) > 1e-17:
            before, rolling = rolling, defaultdict(float)
            for (mine, *others), share in before.items():
                for chance, hops, at, again in self.throws[mine]:
                    rest = others
                    if again and sixes == 2 and self.three_sixes != "play":
                        back = {"end": mine, "cancel": squares[0], "restart": self.start}
                        at, again = back[self.three_sixes], False
                    elif hops is not None and at > self.start:
                        rest = [self.start if other == at else other for other in others]
                    if again and at != self.size:
                        rolling[(at, *rest)] += share * chance
                    else:
                        ends[None if at == self.size else (*rest, at)] += share * chance
            sixes += 1
        return ends

    @cached_property
    def throws(self):
        return [[(float(c), *rest) for c, *rest in self.rolls(at)] for at in range(self.size)]

    def bumping_figures(self, squares):
        turn = cache(self.bumping_turn)
        chances, wins, turns = {tuple(squares): 1}, [0] * len(squares), 0
        for seat in itertools.cycle(range(len(squares))):
            turns += sum(chances.values())
            before, chances = chances, defaultdict(float)
            for state, share in before.items():
                for end, chance in turn(state).items():
                    chances[end] += share * chance
            wins[seat] += chances.pop(None, 0)
            if sum(chances.values()) < 1e-14:
                return {"mean_turns": turns, "win": wins}
