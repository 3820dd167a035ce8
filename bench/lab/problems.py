"""Six problems, each as the lab, Icepool and Storm are asked it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from icepool import Die, d


@dataclass(frozen=True)
class Problem:
    name: str
    question: tuple[str, str, str]
    """`draw`, `until` and `ask`."""
    icepool: Callable[[], Fraction]
    storm: tuple[str, str] | None = None
    """A model in PRISM's language, its states lumped by hand, and the property to check."""


def model(variables: str, moves: list[str], rewards: str = "") -> str:
    commands = "\n".join(f"[] {move};" for move in moves)
    return f"dtmc\nmodule game\n{variables}\n{commands}\nendmodule\n{rewards}"


def ruin(start: int, goal: int) -> Problem:
    def icepool() -> Fraction:
        step = Die({1: 9, -1: 10})
        end = Die([start]).map(lambda purse: purse if purse in (0, goal) else purse + step, repeat="inf")
        return Fraction(end.probability(goal))

    moves = [f"x>0 & x<{goal} -> 9/19:(x'=x+1) + 10/19:(x'=x-1)", f"x=0 | x={goal} -> true"]
    return Problem(
        f"Ruin at 9/19, from {start} to {goal:,}",
        ("[1:9,-1:10]", f"sum={goal - start} or sum=-{start}", f"sum={goal - start}"),
        icepool,
        (model(f"x:[0..{goal}] init {start};", moves), f"P=? [F x={goal}]"),
    )


def coupons(kinds: int) -> Problem:
    def icepool() -> Fraction:
        def draw(seen: int) -> int | Die[int]:
            return seen if seen == kinds else Die({seen: seen, seen + 1: kinds - seen})

        return Fraction(Die([0]).mean_time_to_absorb(draw))

    moves = [f"x<{kinds} -> x/{kinds}:true + ({kinds}-x)/{kinds}:(x'=x+1)", f"x={kinds} -> true"]
    return Problem(
        f"{kinds} coupons",
        (f"d{kinds}", f"distinct={kinds}", "n"),
        icepool,
        (model(f"x:[0..{kinds}] init 0;", moves, "rewards true:1; endrewards"), f"R=? [F x={kinds}]"),
    )


def birthday(people: int) -> Problem:
    moves = [f"!hit & x<{people} -> x/365:(hit'=true) + (365-x)/365:(x'=x+1)", f"hit | x={people} -> true"]
    return Problem(
        f"A shared birthday among {people}",
        ("d365", f"n={people}", f"distinct<{people}"),
        lambda: Fraction(d(365).pool(people).unique().size().probability("<", people)),
        (model(f"x:[0..{people}] init 0; hit:bool init false;", moves), "P=? [F hit]"),
    )


def race(first: str, second: str) -> Problem:
    words = (first, second)
    states = sorted({word[:length] for word in words for length in range(len(word) + 1)})

    def after(state: str, toss: str) -> str:
        tosses = state + toss
        return state if state in words else next(tosses[at:] for at in range(len(tosses) + 1) if tosses[at:] in states)

    def icepool() -> Fraction:
        return Fraction(Die([""]).map(after, Die(["H", "T"]), repeat="inf").probability(first))

    def move(state: str) -> str:
        return f"x={states.index(state)} -> " + " + ".join(f"1/2:(x'={states.index(after(state, t))})" for t in "HT")

    return Problem(
        f"{first} against {second}",
        ("coin", f"ends({first}) or ends({second})", f"ends({first})"),
        icepool,
        (model(f"x:[0..{len(states)}] init 0;", [move(state) for state in states]), f"P=? [F x={states.index(first)}]"),
    )


PROBLEMS = [
    Problem("The best three of 10d6", ("d6", "n=10", "top(3)"), lambda: Fraction(d(6).highest(10, 3).mean())),
    ruin(40, 100),
    ruin(400, 1000),
    coupons(50),
    birthday(23),
    race("HTHHTHTTHH", "HHTHHTHTTH"),
]

EMPTY_MODEL = (model("x:[0..1] init 0;", ["true -> (x'=1)"]), "P=? [F x=1]")
