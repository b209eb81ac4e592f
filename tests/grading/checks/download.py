"""Grades made-up downloads from Canvas and Moodle, with no locale set.
Usage: download.py EMPTY_FOLDER [OTHER_COMPILER]

With another compiler, that must give the same marks.
"""
import io
import os
import pathlib
import sys
import tarfile
import zipfile

from school import BROKEN, LOOK, files_of, grade, zipped

WORK = pathlib.Path(sys.argv[1])
NO_LOCALE = {name: value for name, value in os.environ.items() if not name.startswith(("LANG", "LC_"))}
NOTHING = "nothing handed in"
HELLO = '#include <iostream>\nint main(int argc, const char* argv[]) { std::cout << "Hello, World!\\n"; }\n'


def valley(*changes):
    return files_of("arrays.cpp", *changes)["arrays.cpp"]


def tarred(files, links=()):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, target in links:
            link = tarfile.TarInfo(name)
            link.type, link.linkname = tarfile.SYMTYPE, target
            archive.addfile(link)
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.uname = len(text.encode()), "Ann Lee"
            archive.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()


def too_large():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open("zeros", "w") as file:
        for _ in range(501):
            file.write(bytes(1_000_000))
    return data.getvalue()


FOREST = files_of("faultyforest")
VISUAL = {"stdafx.h": '#pragma once\n#include "targetver.h"\n#include <tchar.h>\n', "targetver.h": "#include <SDKDDKVer.h>\n",
          "stdafx.cpp": '#include "stdafx.h"\n'}
RESENT = {name.replace("Board.", "Board-1."): text for name, text in FOREST.items()}

# For each student: the files, the points or the status, and words of the feedback.
CANVAS = {
    "plain_101": ({"dinos.cpp": valley(), "report.txt": "My Valley has a Dinosaur.\n#include <iostream>"}, 59, "Left out:\n    report.txt"),
    "resent_LATE_102": (RESENT, 71, "Board-1.hpp"),
    "twice_103": ({"dinos.cpp": valley(("turns++; }", "}")), "dinos-1.cpp": valley()}, 59, "dinos.cpp (it was handed in again)"),
    "scratch_104": ({"dinos.cpp": valley(), "scratch.cpp": "int count = 5\nint Player::age() const { oops }\nbool Player::shoot(int dir) { oops"}, 59, "scratch.cpp ("),
    "xcode_105": ({"dinos.cpp": valley(), "dinos - Copy.cpp": valley(), "main.cpp": HELLO}, 59, "(the same as dinos.cpp)"),
    "visual_106": ({**VISUAL, "dinos.cpp": '#include "stdafx.h"\n' + valley(("int main()", "void main()"))}, 59, "targetver.h"),
    "pch_107": ({"dinos.cpp.txt": valley(("#include <cstdio>", '#include "pch.h"'), ("int main()", "int _tmain(int, _TCHAR*[])"))}, 59, ""),
    "bits_108": ({"dinos.cpp": valley(("#include <cstdio>", "#include <bits/stdc++.h>"),
                                      ('system("clear");', "this_thread::sleep_for(400ms);"))}, 59, ""),
    "vector_109": ({"dinos.cpp": valley(("#include <cstdio>", "#include <cstdio>\n#include <vector>"),
                                        ("int main() {", "int main() {\nvector<int> v;\nv.reserve(4);\nv[0] = 1;"))}, 56, "outside its bounds"),
    "unasked_110": ({"dinos.cpp": valley(("int here = 0;", "int here = strlen(\"\") + floor(0.5) + INT_MAX * 0;"))}, 59, ""),
    "returnless_115": (files_of("faultyforest", ("    return alive;", "    if (alive) {\n        return true;\n    }")), 69, "without returning"),
    "rivals_111": ({"a.cpp": valley(), "b.cpp": valley(("turns++; }", "}"))}, LOOK, "a.cpp"),
    "secure_112": ({"dinos.cpp": valley(("int here = 0;", "int here = 0;\nchar a[2];\nstrcpy_s(a, \"\");"))}, LOOK, "own compiler"),
    "typo_113": ({"dinos.cpp": valley(("int here = 0;", "vector<Dinosaur*> here"))}, BROKEN, "vector<Dinosaur*>"),
    "eighth_116": ({name.replace("Dog.hpp", "Dog-0f8fad5b-d9cb-469f-a165-70867728950e.hpp"): text for name, text in FOREST.items()}, 71, ""),
    "pasted_117": ({"dinos.cpp": valley(("    int here", "\u00a0\u00a0int here")) + "\x1a"}, 59, ""),
    "japanese_118": ({"dinos.cpp": valley(("    int here", "// \u8868\nint here")).encode("shift_jis")}, 59, ""),
    "misread_119": ({"dinos.cpp": valley(("    int here", 'puts("\u8868");\nint here')).encode("shift_jis")}, LOOK, "neither UTF-8 nor"),
    "headless_120": ({name: text for name, text in FOREST.items() if name != "Dog.hpp"}, LOOK, "a header that was not handed in"),
    "dogless_121": ({name: text for name, text in FOREST.items() if name != "Dog.cpp"}, LOOK, "or not handed in"),
    "blank_114": ({"dinos.cpp": ""}, NOTHING, ""),
}
HELPED = {**files_of("faultyforest", ("int hardness() const { return level == 'h' ? 2 : level == 'm' ? 1 : 0; }",
                                      "int hardness() const { return rankOf(level); }"),
                     ("class Board {", "int rankOf(char level);\nclass Board {")),
          "util/rank.cpp": "int rankOf(char level) { return level == 'h' ? 2 : level == 'm'; }\n", "main.cpp": HELLO}
MOODLE = {
    "Jos\u00e9 N\u00fa\u00f1ez_201": ({"lab.zip": zipped({"R\u00e9sum\u00e9.txt": "", "inner.zip": zipped(FOREST)})}, 71, "lab.zip/inner.zip/Dog.cpp"),
    "Tar Ball_202": ({"work.tar.gz": tarred({"work/dinos.cpp": valley()}, [("work/latest", "dinos.cpp")])}, 59, "latest (a link)"),
    "Code Page_210": ({"lab.zip": zipped({"R#sum#.txt": "", **FOREST}).replace(b"R#sum#", b"R\x82sum\x82")}, 71, "R_sum_.txt"),
    "Has Helper_203": (HELPED, 71, "main.cpp (another program)"),
    "Too Deep_204": ({"1.zip": zipped({"2.zip": zipped({"3.zip": zipped({"4.zip": zipped(FOREST)})})})}, LOOK, "inside 3 other"),
    "Too Large_205": ({"big.zip": too_large()}, LOOK, "more than 500 MB"),
    "Climbs Out_206": ({"up.zip": zipped({"../../../../../../escaped.txt": "", **FOREST})}, LOOK, "may lead outside"),
    "Links Out_207": ({"up.tgz": tarred({"out/escaped.txt": "x"}, [("out", str(WORK))])}, LOOK, "may lead outside"),
    "Damaged Zip_208": ({"lab.zip": "PK no more"}, LOOK, "cannot be opened"),
    "No Files_209": ({}, NOTHING, ""),
}


def canvas_download():
    files = {"index.html": "<p>Submissions</p>"}
    for student, (own, _, _) in CANVAS.items():
        for name, text in own.items():
            files[f"{student}_{9000 + len(files)}_{name}"] = text
    (WORK / "submissions.zip").write_bytes(zipped(files))
    return WORK / "submissions.zip"


def moodle_download():
    """It is in a folder, beside one student who sent their work by mail."""
    files = {}
    for student, (own, _, _) in MOODLE.items():
        files[f"{student}_assignsubmission_file_/"] = ""
        files.update({f"{student}_assignsubmission_file_/{name}": text for name, text in own.items()})
    files["Tar Ball_202_assignsubmission_onlinetext_/onlinetext.html"] = "<p>Here it is.</p>"
    (WORK / "moodle" / "mailed" / ".git").mkdir(parents=True)
    (WORK / "moodle" / "mailed" / "dinos.txt").write_text(valley())
    (WORK / "moodle" / "CS1-Lab-77.zip").write_bytes(zipped(files))
    return WORK / "moodle"


def check(download, students, out, compiler):
    rows, said = grade(download, out, env={**NO_LOCALE, "CXX": compiler})
    assert len(rows) == len(students), rows.keys()
    wrong = []
    for student, (_, mark, words) in students.items():
        name, *rest = student.split("_")
        row = rows[name]
        feedback = (out / name / "feedback.txt").read_text(encoding="utf-8")
        status = "marked" if isinstance(mark, int) else mark
        points = str(mark) if status == "marked" else "0" if status == BROKEN else ""
        late = "" if students is not CANVAS else "yes" if "LATE" in rest else "no"
        if ((row["status"], row["points"], row["id"], row["late"]) != (status, points, "".join(rest[-1:]), late)
                or bool(row["reason"]) == (status == "marked") or words not in feedback):
            wrong.append(f"{row}\n{feedback}")
    assert not wrong, "\n".join(wrong)
    assert students is not CANVAS or "index.html is no student's" in said, said
    assert not list(WORK.rglob("escaped.txt"))


canvas, moodle = canvas_download(), moodle_download()
for number, compiler in enumerate(["c++", *sys.argv[2:]]):
    check(canvas, CANVAS, WORK / f"canvas-marks-{number}", compiler)
    check(moodle, {**MOODLE, "mailed": ({}, 59, "dinos.txt")}, WORK / f"moodle-marks-{number}", compiler)
    print(f"Both downloads got the right marks from {pathlib.Path(compiler).name}.")
