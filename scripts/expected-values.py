"""Writes test/core/metrics/peers/expected.json: other tools' results for the invented texts in texts.json.

The tests read that file and need none of these tools. To write it again:

    micromamba create -n peers -c conda-forge python=3.12 jiwer=4 sacrebleu rouge-score scipy regex
    sudo apt install sctk
    micromamba run -n peers python scripts/expected-values.py && npm run format
"""

import json
import random
import re
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import jiwer
import numpy as np
import regex
import sacrebleu
from rouge_score.rouge_scorer import RougeScorer
from scipy import stats

PEERS_DIRECTORY = Path(__file__).resolve().parent.parent / "test/core/metrics/peers"
TEXTS = json.loads((PEERS_DIRECTORY / "texts.json").read_text(encoding="utf-8"))

BLEU = sacrebleu.BLEU(tokenize="none", effective_order=True, force=True)
ROUGE = RougeScorer(["rouge1", "rouge2", "rougeL"], tokenizer=SimpleNamespace(tokenize=str.split))


def compute_text_metrics(rows, spaced):
    def tokenize_columns(tokenize):
        return [[" ".join(tokenize(row[column])) for row in rows] for column in (0, 1)]

    def compute_bleu(references, hypotheses):
        return BLEU.corpus_score(hypotheses, [references]).score / 100

    words = tokenize_columns(str.split if spaced else list)
    rouge = [ROUGE.score(*pair) for pair in zip(*words)]
    return {
        "wer": jiwer.wer(*words),
        "mer": jiwer.mer(*words),
        "wil": jiwer.wil(*words),
        "cer": jiwer.cer(*map(list, zip(*rows))),
        "bleu": compute_bleu(*words),
        "bleuSubword": compute_bleu(*tokenize_columns(lambda text: regex.findall(r"\X", text.replace(" ", "")))),
        **{name: np.mean([row[name].fmeasure for row in rouge]) for name in rouge[0]},
    }


def run_sctk(directory, *arguments, stdin_text=None):
    return subprocess.run(["sctk", *arguments], cwd=directory, input=stdin_text, text=True, capture_output=True, check=True).stdout


def run_sclite(directory, name, references, hypotheses, report):
    for file, rows in (("reference", references), (name, hypotheses)):
        Path(directory, file).write_text("".join(f"{row} (s_{index})\n" for index, row in enumerate(rows)), encoding="utf-8")
    return run_sctk(directory, "sclite", "-r", "reference", "trn", "-h", name, "trn", name, "-i", "spu_id", "-e", "utf-8", "-o", report, "stdout")


def count_sentences(rows):
    with tempfile.TemporaryDirectory() as directory:
        line = re.search(r"\| Sum .*", run_sclite(directory, "engine", *zip(*rows), "rsum")).group()
    sentences, *_, wrong_count = map(int, re.findall(r"\d+", line))
    return {"referenceSentences": sentences, "wrongSentences": wrong_count}


def run_matched_pairs_test():
    """One recording, and three engines of which the last is worse, under NIST's matched-pairs test."""
    rng = random.Random(1)
    sentences = [rng.choice(TEXTS["en"])[0] for _ in range(120)]
    engines = {
        name: [" ".join("x" if rng.random() < rate else word for word in sentence.split()) for sentence in sentences]
        for name, rate in (("A", 0.1), ("B", 0.1), ("C", 0.2))
    }
    with tempfile.TemporaryDirectory() as directory:
        alignments = "".join(run_sclite(directory, name, sentences, rows, "sgml") for name, rows in engines.items())
        run_sctk(directory, "sc_stats", "-p", "-t", "mapsswe", "-v", "-n", "pairs", stdin_text=alignments)
        report = Path(directory, "pairs.stats.mapsswe").read_text()
    matches = re.findall(r"MTCH_PR_RESULTS \(systems: (\w) (\w)\).*?\(Z Stat: *(\S+)\) \(Stat Diff: (\w+)\)", report)
    return {
        "texts": ["\n".join(rows) for rows in (sentences, *engines.values())],
        "pairs": [{"engines": first + second, "z": abs(float(z)), "distinct": differ == "Yes"} for first, second, z, differ in matches],
    }


def generate_error_counts(lengths, seed):
    rng = np.random.default_rng(seed)
    difficulty = rng.lognormal(np.log(0.12), 0.35, len(lengths))
    return [rng.binomial(lengths, difficulty * error_factor * rng.lognormal(0, 0.2, len(lengths))) for error_factor in (1, 1.15)]


def run_paired_t_test():
    """With recordings of one length, the jackknife's test of two error rates is the paired t-test."""
    lengths = np.full(11, 600)
    first, second = generate_error_counts(lengths, 2)
    test = stats.ttest_rel(second / 600, first / 600)
    low, high = test.confidence_interval()
    return {"words": lengths.tolist(), "errors": [first.tolist(), second.tolist()], "p": test.pvalue, "low": low, "high": high}


def run_bootstrap():
    """With many recordings, the percentile bootstrap is sound, and ours must agree with it."""
    lengths = np.random.default_rng(3).integers(300, 900, 70)
    first, second = generate_error_counts(lengths, 4)

    def compute_interval(errors):
        compute_pooled_rate = lambda errors, words, axis: errors.sum(axis) / words.sum(axis)
        return list(stats.bootstrap((errors, lengths), compute_pooled_rate, paired=True, method="percentile", n_resamples=50_000, rng=5).confidence_interval)

    return {"words": lengths.tolist(), "errors": [first.tolist(), second.tolist()], "first": compute_interval(first), "difference": compute_interval(second - first)}


expected = {
    "texts": {
        language: {
            "pooled": compute_text_metrics(rows, language != "ja"),
            "rows": [compute_text_metrics([row], language != "ja") for row in rows],
        }
        for language, rows in TEXTS.items()
    },
    "sclite": {language: count_sentences(TEXTS[language]) for language in ("en", "te")},
    "matchedPairs": run_matched_pairs_test(),
    "student": [
        {"freedom": freedom, "critical": stats.t.ppf(0.975, freedom), "pAt2": 2 * stats.t.sf(2, freedom)}
        for freedom in (1, 2, 3, 4, 5, 10, 69, 1999)
    ],
    "pairedT": run_paired_t_test(),
    "bootstrap": run_bootstrap(),
}
(PEERS_DIRECTORY / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", encoding="utf-8")
