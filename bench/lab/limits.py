"""Prints the lab's time and memory at its limits, a table of docs/lab.md.

    python bench/lab/limits.py PROGRAM

A child's peak memory starts from its parent's, so this runs apart from the peers' libraries.
"""

import sys

from program import run_ours

MOST_MEGABYTES = 500

AT_THE_LIMIT = {
    "200,000 states that all come back": ("[1,-1]", "sum=100000 or sum=-100001", "sum>0"),
    "Refusing endless states": ("[1,-1]", "sum=1", "n"),
    "Refusing too much work": ("d1000", "n=30", "sum=15000"),
    "Refusing too much memory": ("[1:9,-1:10]", "sum=50000 or sum=-50000", "sum>0"),
}


def main() -> None:
    misses = []
    print("\n| At the limits | Time | Memory | Result |\n|---|---|---|---|")
    for name, question in AT_THE_LIMIT.items():
        printed, milliseconds, megabytes = run_ours(question, 1)
        print(f"| {name} | {milliseconds:,.0f} ms | {megabytes:.0f} MB | {printed} |")
        misses += [f"MISSED {name}: over {MOST_MEGABYTES} MB"] * (megabytes > MOST_MEGABYTES)
    sys.exit("\n".join(misses) or None)


if __name__ == "__main__":
    main()
