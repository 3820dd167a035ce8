"""Runs bench/lab/ours.rs, built, whose path is the script's argument."""

import os
import subprocess
import sys

RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def run_ours(question: tuple[str, ...], times: int) -> tuple[str, float, float]:
    """What it printed, its milliseconds, and its peak memory in MB."""
    with subprocess.Popen([sys.argv[1], str(times), *question], stdout=subprocess.PIPE, text=True) as child:
        printed = child.stdout.read() if child.stdout else ""
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"the lab failed on {question}")
    return printed.strip(), 1000 * (usage.ru_utime + usage.ru_stime), usage.ru_maxrss * RSS_UNIT / 1e6
