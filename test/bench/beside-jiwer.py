"""Times `hearsay score` beside jiwer: python3 test/bench/beside-jiwer.py STUDY"""

import json
import subprocess
import sys
from statistics import median
from time import perf_counter

import jiwer

ROUNDS = 3
BASIC = ["--preset", "basic", "--metrics", "wer,cer"]


def run_hearsay(*options):
    command = ["node", "dist/cli/hearsay.js", "score", sys.argv[1], "--format", "json", *options]
    return subprocess.run(command, check=True, capture_output=True).stdout


# jiwer receives the scored texts, so its time excludes parsing and normalization.
engines = json.loads(run_hearsay(*BASIC, "--texts"))["engines"]


def run_jiwer():
    for engine in engines:
        references = [recording["reference"] for recording in engine["recordings"]]
        hypotheses = [recording["hypothesis"] for recording in engine["recordings"]]
        for name, measure in ("wer", jiwer.wer), ("cer", jiwer.cer):
            if abs(measure(references, hypotheses) - engine["metrics"][name]) > 1e-9:
                sys.exit(f"{engine['name']}: jiwer gives another {name}")


runs = {
    "jiwer, WER and CER": run_jiwer,
    "Hearsay, WER and CER (Basic)": lambda: run_hearsay(*BASIC),
    "Hearsay, every metric (Standard)": run_hearsay,
}
seconds = {label: [] for label in runs}
for _ in range(ROUNDS):
    for label, run in runs.items():
        start = perf_counter()
        run()
        seconds[label].append(perf_counter() - start)

medians = [median(times) for times in seconds.values()]
for label, time in zip(runs, medians):
    print(f"{label}: {time:.2f} s, {medians[0] / time:.1f} times jiwer's speed")
