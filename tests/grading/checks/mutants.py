"""Grades every one-token slip in a correct solution. Usage: mutants.py valley|forest EMPTY_FOLDER

A mutant with full marks must play exactly like the original, or be listed in allowed.txt.
"""
import concurrent.futures
import os
import pathlib
import re
import subprocess
import sys

from school import BROKEN, LOOK, files_of, grade

HERE = pathlib.Path(__file__).resolve().parent
SAMPLE_OF = {"valley": ("branches.cpp", "branches.cpp"), "forest": ("cases", "forest.cpp")}

TOKEN = re.compile(r'//.*|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'|static_cast<\w+>|\w+|<<|>>|->|\+\+|--|&&|\|\||[-+<>=!]=|\S')
PAIRS = ("&& ||, + -, ++ --, += -=, true false, m_row m_col, m_rows m_cols, row col, rows cols, r c, nRows nCols, MAXROWS MAXCOLS, "
         "UP DOWN, LEFT RIGHT, x y, startx starty, endx endy")
SLIPS = {"<": ["<=", ">"], "<=": ["<", "=="], ">": [">=", "==", "<"], ">=": [">", "=="], "==": ["!="], "!=": ["=="], "!": [""],
         **{a: [b] for pair in PAIRS.split(", ") for a, b in (pair.split(), pair.split()[::-1])}}
STATEMENT = re.compile(r"\s+(?!return|const |int |char |string |Player\*).*;")


def slips_in(line):
    """That line with one token changed, or with none of it if it is a plain statement."""
    for token in TOKEN.finditer(line):
        word = token[0]
        others = [str(n) for n in (int(word) - 1, int(word) + 1) if n >= 0] if word.isdigit() else SLIPS.get(word, [])
        others = [""] if word == "-" and line[token.end()] != " " else others
        for other in others:
            yield line[:token.start()] + other + line[token.end():]
    if STATEMENT.fullmatch(line):
        yield ";"


def mutants_of(text):
    """For each: the function and what became of the line, and the whole text."""
    lines = text.split("\n")
    function = ""
    for number in range(lines.index("// Mutants start here.") + 1, lines.index("// Mutants end here.")):
        line = lines[number]
        if heading := re.match(r"(?:\w+\*? )?([\w:~]+)\(", line):
            function = heading[1]
        for slip in slips_in(line):
            what = slip.split("//")[0].strip() if slip != ";" else "no " + line.strip()
            yield f"{function}: {what}", "\n".join([*lines[:number], slip, *lines[number + 1:]])


def play(assignment, folder):
    """All that can be seen of how it plays."""
    program = folder / "plays"
    subprocess.run(["c++", "-std=c++17", "-w", "-fno-access-control", f"-I{folder}", HERE / f"{assignment}-plays.cpp", "-o", program], check=True)
    try:
        run = subprocess.run([program], capture_output=True, timeout=60)
    except subprocess.TimeoutExpired:
        return None
    return run.returncode, run.stdout


def main(assignment, work):
    sample, main_file = SAMPLE_OF[assignment]
    files = files_of(sample)
    mutants = {f"m{number:03}": mutant for number, mutant in enumerate([("original", files[main_file]), *mutants_of(files[main_file])])}
    for name, (_, text) in mutants.items():
        (work / "class" / name).mkdir(parents=True, exist_ok=True)
        for file, its_text in {**files, main_file: text}.items():
            (work / "class" / name / file).write_text(its_text)

    rows, _ = grade(work / "class", work / "marks")
    built = [name for name in mutants if rows[name]["status"] != BROKEN]
    looks = [name for name in built if rows[name]["status"] == LOOK]
    full = [name for name in built if rows[name]["points"] == rows[name]["out_of"]]
    assert "m000" in full, "the original must have full marks"
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        plays = dict(zip(full, pool.map(lambda name: play(assignment, work / "class" / name), full)))
    assert plays["m000"][0] == 0
    survivors = {name: mutants[name][0] for name in full if plays[name] != plays["m000"]}

    listed = {line.strip() for line in (HERE / "allowed.txt").read_text().splitlines()}
    wrong = [f"{name} has full marks: {what}" for name, what in survivors.items() if what not in listed]
    alike = len(full) - len(survivors) - 1
    print(f"Of {len(built) - 1} mutants of the {assignment} that compile, {alike} play exactly like it. Of the rest, "
          f"{len(built) - len(full) - len(looks)} lose a point, {len(looks)} need a look, and {len(survivors)} keep full marks.")
    assert not wrong, "\n".join(wrong)


if __name__ == "__main__":
    main(sys.argv[1], pathlib.Path(sys.argv[2]).resolve())
