"""What a run keeps when something goes wrong, and what Gradescope is given. Usage: mishaps.py EMPTY_FOLDER"""
import os
import pathlib
import re
import signal
import subprocess
import sys
import zipfile

from school import GRADER, files_of, grade, results_in, zipped

WORK = pathlib.Path(sys.argv[1])
CLASS, OUT = WORK / "class", WORK / "marks"
CLASS.mkdir()
for name, changes in {"first": [], "second": [], "third": [("k < count - 1; k++", "k < count; k++")]}.items():
    (CLASS / f"{name}.cpp").write_text(files_of("arrays.cpp", *changes)["arrays.cpp"])


def interrupted():
    OUT.mkdir()
    (OUT / "grades.csv").write_text("student,points\nlast,5\n")
    run = subprocess.Popen(["cmake", "-DJOBS=1", "-P", GRADER / "grade.cmake", CLASS, OUT], text=True,
                           stderr=subprocess.PIPE, start_new_session=True,
                           preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert any(line.startswith("[1/3]") for line in run.stderr)
    os.killpg(run.pid, signal.SIGINT)
    run.communicate()
    assert (OUT / "grades.csv").read_text() == "student,points\nlast,5\n"
    assert not list(OUT.glob("*/feedback.txt"))


def a_sanitizer_is_missing():
    compiler = WORK / "no-address"
    compiler.write_text('#!/bin/sh\ncase "$*" in *sanitize=address*) exit 1;; esac\nexec c++ "$@"\n')
    compiler.chmod(0o755)
    rows, said = grade(CLASS, OUT, env={**os.environ, "CXX": str(compiler)})
    assert [row["points"] for row in rows.values()] == ["5", "59", "59", "57"], rows
    assert "do not run here: address." in said and "do not run here: address." in results_in(OUT / "first")["output"], said


def one_students_process_dies():
    """The compiler ends whatever has started it for the first student."""
    compiler = WORK / "deadly"
    compiler.write_text('#!/bin/sh\ncase "$*" in *submitted/first*) kill -9 $PPID; exit;; esac\nexec c++ "$@"\n')
    compiler.chmod(0o755)
    rows, _ = grade(CLASS, OUT, "-DWILDS_SANITIZE=OFF", env={**os.environ, "CXX": str(compiler)})
    assert [row["points"] for row in rows.values()] == ["5", "", "59", "59"], rows
    assert rows["first"]["reason"].startswith("The grader failed on this work. The grader was stopped"), rows
    assert "The grader failed" in results_in(OUT / "first")["output"], "the last run's feedback is still there"


def a_slow_probe_is_forgotten():
    """The program that tries the address sanitizer hangs, but only in the first run."""
    compiler, busy = WORK / "busy-c++", WORK / "busy"
    compiler.write_text(f"""#!/bin/sh
c++ "$@" || exit
case "$*" in *sanitize=address*probe.cpp*) [ ! -e "{busy}" ] || printf '#!/bin/sh\\nexec sleep 9' >probe.exe;; esac
""")
    compiler.chmod(0o755)
    for is_busy in True, False:
        busy.touch() if is_busy else busy.unlink()
        _, said = grade(CLASS / "first.cpp", WORK / "slow", env={**os.environ, "CXX": str(compiler)})
        assert ("do not run here: address." in said) == is_busy, said


def a_full_disk_is_forgotten():
    """While the first run builds the solution, the compiler takes away the room that the grader tries."""
    compiler, full = WORK / "filling-c++", WORK / "is-full"
    compiler.write_text(f'#!/bin/sh\ncase "$*" in *pattern.exe*) [ ! -e "{full}" ] || ln -s /dev/full room;; esac\nexec c++ "$@"\n')
    compiler.chmod(0o755)
    for is_full in True, False:
        full.touch() if is_full else full.unlink()
        rows, _ = grade(CLASS / "first.cpp", WORK / "full", env={**os.environ, "CXX": str(compiler)})
        assert ("nearly full" in rows["first"]["reason"], rows["first"]["points"]) == (is_full, "" if is_full else "59"), rows


def a_class_zip_in_a_folder():
    """Its two students have the same work, so neither may be taken for a copy of the other."""
    (WORK / "wrapped").mkdir()
    forest = files_of("faultyforest")
    files = {f"class/ann/{name}": text for name, text in forest.items()}
    files.update({f"class/bo/bo_7_{number}_{name}": text for number, (name, text) in enumerate(forest.items(), 1)})
    (WORK / "wrapped/class.zip").write_bytes(zipped(files))
    rows, _ = grade(WORK / "wrapped", WORK / "wrapped/marks")
    assert {name: row["points"] for name, row in rows.items()} == {"ann": "71", "bo": "71"}, rows


def a_second_run():
    """It compiles only what has changed, and the teacher's changes stay."""
    out, log = WORK / "again #1", WORK / "compiled"
    compiler = WORK / "logging"
    compiler.write_text(f'#!/bin/sh\necho "$*" >>"{log}"\nexec c++ "$@"\n')
    compiler.chmod(0o755)

    def regrade(submissions, *options):
        log.write_text("")
        rows, said = grade(submissions, out, *options, env={**os.environ, "CXX": str(compiler)})
        return {name: row["points"] for name, row in rows.items()}, said, set(re.findall(r"submitted/(\w+)", log.read_text()))

    regrade(CLASS)
    table, feedback = out / "grades.csv", out / "third/feedback.txt"
    table.write_bytes(table.read_bytes().replace(b"third,57", b"third,55"))
    feedback.write_text(feedback.read_text() + "See me.\n")
    marks, said, compiled = regrade(CLASS)
    assert marks == {"first": "59", "second": "59", "third": "55"} and not compiled, said

    # An older file in its place is compiled afresh.
    (CLASS / "third.cpp").write_text(files_of("arrays.cpp", ("int main()", "int shots;\nint main()"))["arrays.cpp"])
    os.utime(CLASS / "third.cpp", (0, 0))
    again, said, compiled = regrade(CLASS / "third.cpp")
    assert again == marks and compiled == {"third"} and "Building" not in said, said
    assert "shots is a global variable" in said and "the work has changed since you gave it 55" in said, said
    assert "See me." in feedback.read_text() and "gave 58 of the 59" in (out / "third/new-feedback.txt").read_text()
    assert results_in(out / "third")["score"] == 55

    before = table.read_bytes()
    (WORK / "forests").mkdir()
    (WORK / "forests/first.zip").write_bytes(zipped(files_of("fenced")))
    run = subprocess.run(["cmake", "-P", GRADER / "grade.cmake", WORK / "forests", out], capture_output=True, text=True,
                         env={**os.environ, "CXX": str(compiler)})
    assert run.returncode != 0 and "Use another OUT" in run.stderr, run.stderr
    assert table.read_bytes() == before and results_in(out / "first")["score"] == 59

    (WORK / "points.txt").write_text("[valley]\n3 There is no global variable\n")
    marks, said, _ = regrade(CLASS, f"-DPOINTS={WORK}/points.txt")
    assert marks == {"first": "3", "second": "3", "third": "55"}, said


def gradescope():
    subprocess.run(["cmake", "-P", GRADER / "gradescope.cmake"], cwd=WORK, check=True, stderr=subprocess.DEVNULL)
    root = WORK / "autograder"
    with zipfile.ZipFile(WORK / "autograder.zip") as upload:
        assert not any(b"Valley::moveDinosaurs() {" in upload.read(name) or b"bool moveDog(char c)" in upload.read(name)
                       or "faulty" in name for name in upload.namelist())
        upload.extractall(root / "source")
    for folder in "submission", "results":
        (root / folder).mkdir()
    for name, text in files_of("faultyforest", ("addTraps", "layTraps")).items():
        (root / "submission" / name).write_text(text)
    (root / "apt-get").symlink_to("/bin/true")
    env = {**os.environ, "AUTOGRADER": str(root), "PATH": f"{root}:{os.environ['PATH']}"}
    for script in "setup.sh", "run_autograder":
        run = subprocess.run(["sh", root / "source" / script], env=env, check=True, capture_output=True, text=True)
        assert ("Building the grader" in run.stderr) == (script == "setup.sh"), run.stderr
    results = results_in(root / "results")
    assert results["score"] == 66 and results["output_format"] == "text" and "not final" in results["output"], results
    assert [test["status"] for test in results["tests"] if "score" not in test] == ["failed"] * 3, results


interrupted()
a_sanitizer_is_missing()
one_students_process_dies()
a_slow_probe_is_forgotten()
a_full_disk_is_forgotten()
a_class_zip_in_a_folder()
a_second_run()
gradescope()
print("Nothing was lost, and Gradescope's results were whole.")
