"""Makes up students from the samples, grades them, and reads the marks."""
import csv
import io
import json
import pathlib
import subprocess
import zipfile

TESTS = pathlib.Path(__file__).resolve().parent.parent.parent
GRADER, SAMPLES = TESTS / "grade", TESTS / "grading" / "samples"
BROKEN, LOOK = "does not compile", "needs a look"


def files_of(sample, *changes):
    """The sample's texts by file name, with each (old, new) replaced."""
    source = SAMPLES / sample
    texts = {file.name: file.read_text() for file in (sorted(source.glob("[!.]*")) if source.is_dir() else [source])}
    for old, new in changes:
        assert any(old in text for text in texts.values()), f"{sample} has no {old}"
        texts = {name: text.replace(old, new) for name, text in texts.items()}
    return texts


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def grade(submissions, out, *options, env=None):
    """The rows of grades.csv by student, and what the run printed."""
    run = subprocess.run(["cmake", *options, "-P", GRADER / "grade.cmake", submissions, out],
                         env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    assert run.returncode == 0, run.stdout
    with open(out / "grades.csv", encoding="utf-8-sig", newline="") as table:
        return {row["student"]: row for row in csv.DictReader(table)}, run.stdout


def results_in(folder):
    return json.loads((folder / "results.json").read_text(encoding="utf-8"))


def failed_rules(results):
    return [test["name"] for test in results["tests"] if test.get("score", 0) < test["max_score"]]
