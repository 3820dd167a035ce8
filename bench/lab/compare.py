"""Times the lab beside Icepool and Storm, checks that all agree, and prints a table of docs/lab.md.

    python bench/lab/compare.py PROGRAM

PROGRAM is bench/lab/ours.rs, built. Times are of the processor, so a busy machine matters little.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import partial
from statistics import geometric_mean

import stormpy

from problems import EMPTY_MODEL, PROBLEMS
from program import run_ours

RUNS = 15
SLOW_MS = 1000
"""What takes longer is run once."""
NOISE_MS = 1
"""Storm's set-up varies by this much, so less cannot be told from it."""

Timed = tuple[Fraction, float]
"""An answer, and its milliseconds."""


def timed(solve: Callable[[], Fraction]) -> Timed:
    start = time.process_time()
    answer = solve()
    return answer, 1000 * (time.process_time() - start)


def quickest(run: Callable[[], Timed]) -> Timed:
    """Other work on the machine only ever adds time."""
    answer, first = run()
    return answer, first if first > SLOW_MS else min(first, *(run()[1] for _ in range(RUNS - 1)))


def ours(question: tuple[str, ...]) -> Timed:
    """Repeated for long enough that starting the program does not count."""
    times = 1
    while (run := run_ours(question, times))[1] < 200:
        times *= 4
    return Fraction(run[0]), run[1] / times


def run_icepool(index: int) -> Timed:
    return timed(PROBLEMS[index].icepool)


def icepool(index: int) -> Timed:
    """In a new process, since Icepool remembers its results."""
    with ProcessPoolExecutor(1) as process:
        return process.submit(run_icepool, index).result()


def storm(source: str, formula: str) -> Timed:
    """Building the chain and solving it, but not parsing."""
    with tempfile.NamedTemporaryFile("w", suffix=".prism") as file:
        file.write(source)
        file.flush()
        program = stormpy.parse_prism_program(file.name)
    properties = stormpy.parse_properties(formula, program)

    def solve() -> Fraction:
        chain = stormpy.build_model[stormpy.Rational](program, properties)
        values = stormpy.model_checking(chain, properties[0]).get_finite_value_vector()
        return Fraction(str(values[chain.initial_states[0]]))

    return timed(solve)


def main() -> None:
    sys.set_int_max_str_digits(0)
    misses, ratios = [], []
    set_up = quickest(lambda: storm(*EMPTY_MODEL))[1]
    print("| Problem | The lab | Icepool | Storm | Against Icepool | Against Storm |\n|---|---|---|---|---|---|")
    for index, problem in enumerate(PROBLEMS):
        answer, lab_ms = ours(problem.question)
        pool_answer, pool_ms = quickest(partial(icepool, index))
        ratios.append(pool_ms / lab_ms)
        storm_cells = ["", ""]
        if problem.storm:
            storm_answer, storm_ms = quickest(partial(storm, *problem.storm))
            storm_ms -= set_up
            is_measured = storm_ms >= NOISE_MS
            storm_cells = [f"{storm_ms:.1f}", f"{storm_ms / lab_ms:.0f}×"] if is_measured else [f"< {NOISE_MS}", "?"]
            misses += [f"{problem.name}: Storm disagrees"] * (storm_answer != answer)
            misses += [f"{problem.name}: too slow beside Storm"] * (lab_ms > max(3 * storm_ms, 10))
        misses += [f"{problem.name}: Icepool disagrees"] * (pool_answer != answer)
        misses += [f"{problem.name}: slower than Icepool"] * (lab_ms > pool_ms)
        cells = [
            problem.name,
            f"{lab_ms:.3g}",
            f"{pool_ms:,.1f}",
            storm_cells[0],
            f"{ratios[-1]:,.0f}×",
            storm_cells[1],
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
    print(
        f"\nGeometric mean against Icepool: {geometric_mean(ratios):.0f}×. Storm's set-up, left out: {set_up:.1f} ms."
    )
    misses += ["under 20× Icepool"] * (geometric_mean(ratios) < 20)
    sys.exit("\n".join(f"MISSED {miss}" for miss in misses) or None)


if __name__ == "__main__":
    main()
