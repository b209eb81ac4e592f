"""Grades a whole class in one command, and checks each mark. Usage: class.py EMPTY_FOLDER [GRADE.CMAKE]

Each student is one of the samples with a few changes: a fault, or a way of handing it in.
"""
import csv
import json
import pathlib
import shutil
import subprocess
import sys

HERE = pathlib.Path(__file__).resolve().parent
WORK = pathlib.Path(sys.argv[1])
SCRIPT = sys.argv[2] if len(sys.argv) > 2 else HERE / "grade.cmake"
SUBMISSIONS, OUT = WORK / "class #1 [a]", WORK / "marks"
BROKEN, LOOK = "does not compile", "needs a look"
expected = {}


def student(name, sample, fails, *changes, says="", encoding="utf-8"):
    """`fails` has words from each rule that must fail, or is BROKEN or LOOK."""
    source = HERE / "samples" / sample
    files = sorted(source.iterdir()) if source.is_dir() else [source]
    texts = {file.name: file.read_text() for file in files}
    for old, new in changes:
        assert any(old in text for text in texts.values()), f"{name}: no {old}"
        texts = {file: text.replace(old, new) for file, text in texts.items()}
    for file, text in texts.items():
        path = SUBMISSIONS / name / file if source.is_dir() else SUBMISSIONS / f"{name}.cpp"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding=encoding, newline="\r\n")
    expected[name] = fails, says


def valleys():
    one = "arrays.cpp"
    student("arrays", one, [])
    student("parts", "parts", [], ('"creatures.hpp"', '"..\\include\\Creatures.hpp"'))
    student("=1+1", one, [], encoding="utf-16")
    student("Zo\u00eb; #2", one, [], encoding="utf-8-sig")
    student("old-byte", one, [], ("class Valley;", "typedef unsigned char byte;\nbyte low();\nclass Valley;"))
    student("innocent", one, [], ("class Valley;", "// my friend\n#if 0\nint unused;\n#endif\nclass Valley;"),
            says="has the word friend")
    student("ever-added", one, [], ("if (count == MAXDINOSAURS)", "if (added++ >= MAXDINOSAURS)"),
            ("class Valley {", "class Valley {\nint added = 0;"))
    student("past-end", one, ["Memory"], ("k < count - 1; k++", "k < count; k++"), says="index 170")
    student("overrun", one, ["Memory"], ("line[MAXCOLS + 1]", "line[MAXCOLS]"), says="overrun.cpp:")
    student("spaces", one, ["shows empty"], ("puts(line);", 'printf("%s \\n", line);'), says="there is a space")
    student("friendly", one, ["friend"], ("    Valley valley;", "    friend class Player;\n    Valley valley;"))
    student("global", one, ["global"], ("class Valley;", "int shots = 0;\nclass Valley;"), says="shots is a global")
    student("public", one, ["public data"], ("    void play();", "    void play();\n    int score;"))
    student("added", one, ["Nothing is added"], ("    void play();", "    void play();\n    void quit() {}"))
    student("changed", one, ["as they were given"], ("int age() const", "int age()"), says="int Player::age")
    student("no-include", "parts", BROKEN, ("#include <random>", ""), says="mt19937")
    student("no-main", one, BROKEN, ("int main()", "void start()"), says="main")
    student("windows", one, LOOK, ("#include <ctime>", "#include <conio.h>"), says="conio.h")


def forests():
    one = "faultyforest"
    student("forest", one, [])
    student("turned", "turned", [])
    student("symbols", one, [], ("'+'", "' '"), ("'_'", "'='"), ("'|'", "'H'"), ("50", "100"), ('"yes"', '"y"'))
    student("roaming-start", one, [], ("= mydog.x +", "= startx +"), ("= mydog.y +", "= starty +"),
            ("board[mydog.x][mydog.y]", "board[startx][starty]"), ("mydog.x = x;", "startx = x;"),
            ("mydog.y = y;", "starty = y;"))
    student("blanked", one, [], ("const bool hidden", "board[x][y] = board[x][y] == '+' ? ' ' : board[x][y];\nconst bool hidden"),
            ("default:", "default: return true;\ncase ' ':"))
    student("habits", one, [], ("strength += amt;", "strength = min(strength + amt, 50);"),
            ("cin >> reply;", "cin.ignore();\ngetline(cin, reply);"),
            ("#include <utility>", "#include <thread>\n#include <unistd.h>"),
            ("void Dog::printDog() {", "void Dog::printDog() {\nsleep(9);\nusleep(999999);\nthis_thread::sleep_for(9s);"))
    student("own-place", one, LOOK, ("= mydog.x +", "= row +"), ("mydog.x = x;", "mydog.x = row = x;"),
            ("mydog.x = startx", "row = mydog.x = startx"), ("bool debug;", "bool debug;\nint row;"), says="where the dog is")
    student("wasd", one, LOOK, ("'d'", "'s'"), ("'u'", "'w'"), ("'l'", "'a'"), ("'r'", "'d'"), says="other letters")
    student("no-reset", one, ["reset: it gives", "reset: it sets"], ("void reset();", ""),
            ("void Dog::reset() {\n    strength", "void unused(int strength, int x, int y) {\n    strength"))
    student("undefined", one, ["reset: it gives", "reset: it sets"],
            ("void Dog::reset() {\n    strength", "void unused(int strength, int x, int y) {\n    strength"))
    student("parameter", one, LOOK, ("addFood();\n    void", "addFood(int);\n    void"),
            ("::addFood()", "::addFood(int)"), ("  addFood();", "  addFood(1);"), says="other parameters")
    student("renamed", one, LOOK, ("startx", "firstRow"), says="fields")
    student("typo", one, BROKEN, ("mydog.won();", "mydog.won()"), says="Board.cpp:")
    student("zipped", one, [])
    (SUBMISSIONS / "zipped" / "main.cpp").unlink()
    shutil.make_archive(SUBMISSIONS / "zipped", "zip", SUBMISSIONS, "zipped")
    shutil.rmtree(SUBMISSIONS / "zipped")


valleys()
forests()
(SUBMISSIONS / "essay.pdf").write_bytes(b"%PDF \xff\x00")
expected["essay"] = LOOK, "no C++"
subprocess.run(["cmake", "-P", SCRIPT, SUBMISSIONS, OUT], check=True)

with open(OUT / "grades.csv", encoding="utf-8-sig", newline="") as table:
    rows = {row["student"]: row for row in csv.DictReader(table)}
assert "'=1+1" in rows and len(rows) == len(expected), rows.keys()
for name, (fails, says) in expected.items():
    row = rows.get(name) or rows["'" + name]
    feedback = (OUT / name / "feedback.txt").read_text(encoding="utf-8")
    results = json.loads((OUT / name / "results.json").read_text(encoding="utf-8"))
    assert says in feedback, feedback
    if fails == LOOK:
        assert row["points"] == "" and "score" not in results and LOOK in feedback, feedback
        continue
    assert float(row["points"]) == results["score"] == sum(test["score"] for test in results["tests"]), name
    assert float(row["out_of"]) == sum(test["max_score"] for test in results["tests"]), name
    failed = [test["name"] for test in results["tests"] if test["score"] < test["max_score"]]
    if fails == BROKEN:
        assert row["status"] == BROKEN and results["score"] == 0, feedback
    else:
        assert len(failed) == len(fails) and all(a in b for a, b in zip(fails, failed)), feedback
print(f"All {len(expected)} students got the right mark.")
