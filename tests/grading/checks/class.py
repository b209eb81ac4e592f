"""Grades a whole class in one command, and checks each mark. Usage: class.py EMPTY_FOLDER

Each student is one of the samples with a few changes: a style of writing it, or a fault.
"""
import pathlib
import shutil
import sys

from school import BROKEN, LOOK, failed_rules, files_of, grade, results_in

WORK = pathlib.Path(sys.argv[1])
SUBMISSIONS, OUT = WORK / "class #1 [a]", WORK / "marks"
expected = {}


def student(name, sample, fails, *changes, says="", never="\0", unjudged=None, encoding="utf-8", beside=None):
    """`fails` has words from each rule that must fail, or is BROKEN, LOOK or None for any. The
    feedback must have `says` just once, and not have `never`. Full marks must have no `unjudged` points."""
    texts = files_of(sample, *changes) | (beside or {})
    for file, text in texts.items():
        path = SUBMISSIONS / name / file if len(texts) > 1 else SUBMISSIONS / f"{name}.cpp"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding=encoding, newline="\r\n")
    expected[name] = fails, says, never, 0 if fails == [] else unjudged


def valleys():
    one = "arrays.cpp"
    student("arrays", one, [])
    student("parts", "parts", [], ('"creatures.hpp"', '"..\\include\\Creatures.hpp"'))
    student("=1+1", one, [], encoding="utf-16")
    student("Zo\u00eb; #2", one, [], encoding="utf-8-sig")
    student("old-byte", one, [], ("class Valley;", "typedef unsigned char byte;\nbyte low();\nclass Valley;"))
    student("innocent", one, [], ("class Valley;", "// my friend\n#if 0\nint unused;\n#endif\nclass Valley;"),
            says="has the word friend")
    student("old-main", one, [], ("int main()", "/* void main() {} */\nint main()"))
    student("ever-added", one, [], ("if (count == MAXDINOSAURS)", "if (added++ >= MAXDINOSAURS)"),
            ("class Valley {", "class Valley {\nint added = 0;"))
    student("past-end", one, ["Memory"], ("k < count - 1; k++", "k < count; k++"), says="index 170")
    student("overrun", one, ["Memory"], ("line[MAXCOLS + 1]", "line[MAXCOLS]"), says="overrun.cpp, line")
    student("past-end-and-leak", one, ["deletes its player", "Memory"], ("k < count - 1; k++", "k < count; k++"),
            ("    delete you;", ""), says="Valley::~Valley left 1 object")
    student("no-limit", one, ["and no more", "Memory"], ("count == MAXDINOSAURS", "false"), says="herd[count++]")
    student("unset", one, ["Memory"], ("int here = 0;", "int here;"), says="before it is given a value")
    student("unset-member", one, ["Memory"], ("you{nullptr}", "you"), says="never given a value", never=".cpp, line")
    student("no-return", one, ["Memory"], ("new Dinosaur(this, r, c);\n    return true;", "new Dinosaur(this, r, c);"),
            says="ends a function without returning")
    student("unset-asserted", one, ["Memory"], ("int here = 0;", "int here;"), ("    return here;", "assert(here >= 0);\nreturn here;"),
            ("#include <ctime>", "#include <ctime>\n#include <cassert>"))
    student("nul", one, ["shows empty"], ("puts(line);", 'fwrite(line, 1, width + (width == 5), stdout);\nputs("");'),
            says="a NUL character")
    student("stops", one, [], ("k < count; k++) {\n        herd[k]->move", "k < count && !you->isDead(); k++) {\n herd[k]->move"),
            says="stops as soon as the player is caught")
    student("fussy", one, ["can be added on the player"],
            ("    herd[count++] =", "if (you && r == you->row() && c == you->col()) stopUnless(false);\nherd[count++] ="),
            says="addDinosaur(2, 3) ended the program with exit(). The last line printed was:\n      Bad arguments")
    student("plays-on", one, ["is won when"], ("!you.isDead() && valley.dinosaurCount() > 0", "!you.isDead()"),
            says="asked for another move after the last dinosaur was gone")
    # As in the assignment's skeleton, what was left to the student gives a stock answer or does nothing.
    student("skeleton", one, None, ("return height;", "return 1;"), ("return width;", "return 1;"), ("return c; }", "return 1; }"),
            ("return turns;", "return 0;"), ("return dead;", "return false;"), ("return here;", "return 0;"),
            ("if (count == MAXDINOSAURS)", "if (true)"), ("    delete you;", ""),
            ("while (valley.dinosaurCount() < nDinos)", "while (false)"),
            ("void Game::play() {", "int decodeDirection(char c) { return string(\"udlr\").find(c); }\nvoid Game::play() {"))
    student("arguments", one, [], ("int main()", "int main(int argc, const char* argv[])"))
    student("spaces", one, ["shows empty"], ("puts(line);", 'printf("%s \\n", line);'), says="there is a space")
    student("branches", "branches.cpp", [], says="The game can be won and can be lost.")
    student("tall", "branches.cpp", ["removes the nearest", "share a square"], ("r <= m_valley->rows(); r++", "r <= m_valley->cols(); r++"),
            says="In this valley of 2 by 1:\n        @\n        D\n    shoot(DOWN)")
    student("misses-stacks", "branches.cpp", ["share a square"], ("(r, m_col) > 0", "(r, m_col) == 1"))
    student("six-as-seven", "branches.cpp", ["shows empty"], ("symbol = 'D';", "symbol = 'D';\nbreak;\ncase 6: symbol = '6';\ncase 7: symbol = '7';"))
    student("only-ages", one, ["A move takes", "may step onto"], ("    turns++;\n    walk(home, dir, r, c);", "turns++;"),
            says="an empty line stands (1 point)\n    This is checked with Player's functions")
    student("all-slots", one, ["deletes its player", "Memory"], ("    while (count > 0) {", "count = MAXDINOSAURS;\nwhile (count > 0) {"))
    student("unset-and-safe", one, ["Memory"], ("int here = 0;", "int here;"),
            ("const bool aimedWell = rand() % 3", "int safe;\nif (rand() >= 0) safe = 3;\nconst bool aimedWell = rand() % safe"),
            says=".cpp, line", never="safe;")
    student("member-and-safe", "branches.cpp", ["Memory"], ("int m_count = 0;", "int m_count;"),
            ("    if (randInt(1, 3) > 1) {", "int safe;\nif (rand() >= 0) safe = 3;\nif (randInt(1, safe) > 1) {"),
            says="never given a value", never=".cpp, line")
    student("no-dinosaurs-drawn", one, ["shows empty", "shows the largest"], ('".D23456789"[here < 9 ? here : 9]', "'.'"), unjudged=6)
    student("no-star", one, ["as a star"], ('"@*"[here > 0 ? 1 : 0]', "'@'"), unjudged=6)
    own_count = ("int Valley::numDinosaursAt", "int Valley::countAt"), ("= numDinosaursAt(r, c)", "= countAt(r, c)")
    for name, body in {"miscounts": "return 0;", "crashes-counting": "abort();"}.items():
        student(name, one, ["counts its dinosaurs"], *own_count,
                ("    int count{0};", "int count{0};\nint countAt(int r, int c) const;"),
                ("numDinosaursAt(int r, int c) const;", "numDinosaursAt(int, int) const { %s }" % body), never="isDead", unjudged=18)
    student("friendly", one, ["friend"], ("    Valley valley;", "    friend class Player;\n    Valley valley;"))
    student("global", one, ["global"], ("class Valley;", "int shots = 0;\nclass Valley;"), says="shots is a global")
    student("public", one, ["public data"], ("    void play();", "    void play();\n    int score;"))
    student("added", one, ["Nothing is added"], ("    void play();", "    void play();\n    void quit() {}"))
    student("changed", one, ["as they were given"], ("int age() const", "int age()"), says="int Player::age")
    student("no-include", "parts", BROKEN, ("#include <random>", ""), says="error: ")
    student("no-main", one, BROKEN, ("int main()", "void start()"), says="It has no main")
    # The assignment's skeleton includes <windows.h> at its end, so its macros reach none of the code above.
    student("macros", one, [], ("#include <ctime>", "#include <algorithm>\n#include <ctime>\n#include <random>"),
            ("return height;", "return std::max(height, 1);"),
            ("int main() {", '#include "windows.h"\nint main() {\nstd::random_device device;\n'
                             "Sleep(max(60000UL, device() % 2));"),
            beside={"windows.h": 'extern "C" inline void Sleep(unsigned long time) { abort(); }\n'
                                 "#define min(a, b) ((a) < (b) ? (a) : (b))\n#define max(a, b) ((a) > (b) ? (a) : (b))\n"})
    flood = "for (volatile bool on = true; on;) "
    student("floods", one, None, ("void stand() { turns++; }", "void stand() { %s puts(string(9999, 'x').c_str()); }" % flood),
            says="(1 point)\n    Player::stand() printed more than 2 MB")
    student("floods-errors", one, LOOK, ("class Valley;", "const int noise = [] { %s fputs(string(9999, 'x').c_str(), stderr); return 0; }();\nclass Valley;" % flood),
            says="before main printed more than 2 MB")
    student("greedy", one, LOOK, ("class Valley;", "const string all(3000000000, 'x');\nclass Valley;"), says="before main asked for over 100 MB")
    student("windows", one, LOOK, ("#include <ctime>", "#include <conio.h>"), says="needs a library")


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
    student("own-place", one, [], ("= mydog.x +", "= row +"), ("mydog.x = x;", "mydog.x = row = x;"),
            ("mydog.x = startx", "row = mydog.x = startx"), ("bool debug;", "bool debug;\nint row;"))
    student("hidden-place", "turned", LOOK, ("mydog.x", "across"), ("mydog.y", "along"),
            ("bool debug;", "bool debug;\nint across = 0, along;"), says="keep where the dog is")
    student("x-across", one, [], ("mydog.x", "mydog.Y"), ("mydog.y", "mydog.x"), ("mydog.Y", "mydog.y"))
    student("own-ends", one, [],
            ("    board[startx][starty] = 'D';", "int startx = rand() % size, endx = rand() % size;\nboard[startx][0] = 'D';"),
            ("    board[endx][endy] = 'E';\n    for", "for"),
            ("    const int x = mydog.x +", "for (int i = 0; i < 400; i++) if (board[i / 20][i % 20] == 'D') mydog.x = i / 20, mydog.y = i % 20;\n"
                                            "const int x = mydog.x +"))
    student("by-column", "turned", [], ("board[y][x]", "board[x][y]"), ("board[std::rand() % size][x]", "board[x][std::rand() % size]"))
    student("seldom-stuck", one, ["boardConfig: it puts"],
            ("void Board::boardConfig() {", "void Board::boardConfig() {\nfor (volatile bool stuck = rand() % 60 == 0; stuck;) {}"),
            says="In some games")
    student("debug-traps", one, ["traps show in debug"], ("    scatter('T',", "    if (debug) scatter('T',"), says="adds no traps at all")
    student("stray-symbol", one, ["addFood: it adds"], ("scatter('F',", "scatter(level == 'e' ? 'T' : 'F',"), says="level 'e'")
    student("easy-no-traps", one, ["addTraps: it adds"], ("size - 6 - 2 * hardness()", "5 * hardness()"), says="level 'e'")
    student("start-mark", "turned", [], ("    void addFood() {", "    void mark() { board[starty][startx] = 'D'; }\n    void addFood() {"),
            ("        put('#', level", "mark();\nput('#', level"), ("symbol = x == endx", "symbol = symbol == 'D' ? '.' : symbol;\nsymbol = x == endx"))
    student("asks-again", one, LOOK, ("|| y >= size) {\n        return true;", "|| y >= size) {\nwhile (cin >> c && !strchr(\"udlr\", c)) {}\nreturn moveDog(c);"),
            ("#include <cstdlib>", "#include <cstdlib>\n#include <cstring>"), says="It may want another move")
    no_return = ("    return mydog.changeStrength(change) || planted(\"undead\");", "    mydog.changeStrength(change);")
    student("no-return-and-edge", one, ["stays at the edge", "Memory"], no_return, ("x >= size ||", "x > size ||"))
    student("won-exits", one, ["false at the exit"], ('"Home at last!" << endl;', '"Home at last!" << endl;\nexit(0);'))
    student("counted", one, LOOK, ("bool debug;", "bool debug;\nint meals = 0;"),
            ("scatter('F', planted(\"no-food\") ? 0 : size - 2 * hardness());", "for (; meals < 9; meals++) scatter('F', 1);"),
            says="does not happen in the games that InitAll deals")
    student("other-name", one, LOOK, ("addTraps", "layTraps"), says="under another name: hardness, scatter, enter, layTraps")
    student("wasd", one, LOOK, ("'d'", "'s'"), ("'u'", "'w'"), ("'l'", "'a'"), ("'r'", "'d'"), says="other letters")
    student("no-reset", one, ["reset: it gives", "reset: it sets"], ("void reset();", ""),
            ("void Dog::reset() {\n    strength", "void unused(int strength, int x, int y) {\n    strength"))
    student("undefined", one, ["reset: it gives", "reset: it sets"],
            ("void Dog::reset() {\n    strength", "void unused(int strength, int x, int y) {\n    strength"))
    student("parameter", one, LOOK, ("addFood();\n    void", "addFood(int);\n    void"),
            ("::addFood()", "::addFood(int)"), ("  addFood();", "  addFood(1);"), says="other parameters")
    student("renamed", one, LOOK, ("startx", "firstRow"), says="another name or type: startx")
    student("cases", "cases", [], says="The game can be won and can be lost.")
    student("margins", "cases", [], ('(x == startx ? "->" : "| ")', "char('A' + x) << ' '"), ('x == endx ? "->', 'x == mydog.x ? "<- Dog'))
    student("trap-list", "cases", [], ("    mydog.printDog();\n    for", """for (int i = 0; debug && i < 400; i++) if (board[i / 20][i % 20] == 'T') cout << i << endl;
            mydog.printDog();\nfor"""))
    student("wrecks-heap", "cases", LOOK, ("y < SIZE; y++) {\n            board", "x < SIZE; y++) {\nboard"), says="See whether the game starts")
    student("skips-rows", one, ["every square in its place", "shows the dog"], ("for (int x = 0; x < size; x++) {\n        cout", "for (int x = 1; x < size - 1; x++) {\ncout"))
    student("short-row", one, ["traps show in debug"], ("            const bool hidden", "if (debug && board[x][y] == 'T') continue;\nconst bool hidden"),
            says="with debug on, before the first move. Your printBoard printed:")
    student("erased", one, ["stays at the edge"], ("    if (x < 0 || x >= size", "if (x >= size) board[mydog.x][mydog.y] = '+';\nif (x < 0 || x >= size"),
            says="but the screen does not show it")
    student("dealt-early", one, [], ("void Board::InitAll() {", "void Board::InitAll() {\nstartx = starty = endx = 0;\nendy = 19;\nboardConfig();"))
    student("endless", one, ["false at the exit", "when the dog dies"], ('planted("no-exit")', "true"), ('planted("undead")', "true"),
            says="The game cannot be won and cannot be lost.")
    student("no-way-out", one, ["the exit at the end"], ("board[endx][endy] = 'E';", ""), ("case 'E':", "case '?':"),
            says="The game cannot be won and can be lost.", never="E ->", unjudged=3)
    student("exit-in-place", one, [], ("'+' || hidden ?", "'+' || hidden || (board[x][y] == 'E' && (x != endx || y != endy)) ?"))
    student("dog-in-place", one, [], ("'+' || hidden ?", "'+' || hidden || (board[x][y] == 'D' && (x != mydog.x || y != mydog.y)) ?"))
    student("ends-drawn-over", one, [], ("cout << (board[x][y] == '+'", "cout << (x == mydog.x && y == mydog.y ? '@' : x == endx && y == endy ? 'X' : board[x][y] == '+'"))
    student("weak-dog-drawn-small", one, [], ("cout << (board[x][y] == '+'", "cout << (board[x][y] == 'D' && mydog.strength < 9 ? 'd' : board[x][y] == '+'"))
    student("hides-food", one, LOOK, ("board[x][y] == 'T' && !debug", "(board[x][y] == 'T' || board[x][y] == 'F') && !debug"),
            says="could not follow the screens")
    student("never-deals", one, LOOK, ('planted("endless-traps")', "true"), says="See whether the game starts")
    student("crashes-in-play", one, None, ("    case 'T':\n", "case 'T': abort();\n"), says="with debug off:\n    Board::moveDog('l') crashed")
    student("silent-win", one, ["false at the exit"], ("mydog.won();", ""), says="won was not called")
    student("early-win", one, ["false at the exit"], ("    switch (board", "if (x == 0 && y == 9) mydog.won();\nswitch (board"), says="It called won, but")
    student("win-in-loop", one, [], ("mydog.won();", ""), ("        printBoard();\n    }", "printBoard();\n}\nif (mydog.strength > 0) mydog.won();"))
    student("mute-twice", one, ["printDog:", "prints the dog's strength"], ("    mydog.printDog();", ""), ('planted("mute-dog")', "true"),
            says="It calls printDog, but")
    student("typo", one, BROKEN, ("mydog.won();", "mydog.won()"), says="Board.cpp:")
    student("zipped", one, [])
    (SUBMISSIONS / "zipped" / "main.cpp").unlink()
    shutil.make_archive(SUBMISSIONS / "zipped", "zip", SUBMISSIONS, "zipped")
    shutil.rmtree(SUBMISSIONS / "zipped")


def fenced_forests():
    one = "fenced"
    on_border = ("starty = 1", "starty = 0"), ("endy = SIDE - 2", "endy = SIDE - 1")
    breakable = "if (isFence(x, y)) {", "if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) {"
    student("fenced", one, [])
    student("fenced-once", one, [], ("{ InitAll(); }", "{\nfor (int i = 0; i < SIDE * SIDE; i++) if (isFence(i / SIDE, i % SIDE)) board[i / SIDE][i % SIDE] = '#';\nInitAll();\n}"),
            ("board[x][y] = !isFence(x, y) ? ' ' : x % (SIDE - 1) == 0 ? '-' : '|';", "if (!isFence(x, y)) board[x][y] = ' ';"))
    student("22-by-22", one, [], ("SIDE = 20", "SIDE = 22"))
    student("roomy", one, [], ("board[SIDE][SIDE]", "board[30][40]"))
    student("stars", one, [], ("x % (SIDE - 1) == 0 ? '-' : '|'", "'*'"),
            ("board[endx][endy] = 'E';", "board[endx][endy] = 'E';\nboard[startx][0] = board[endx][endy + 1] = '>';"))
    student("ends-in-fence", one, [], *on_border, breakable)
    student("past-the-exit", one, [], ("if (met == 'E') {", "if (false) {"),
            ("if (isFence(x, y)) {", "if (x == endx && y == endy + 1) { mydog.won(); return false; }\nif (isFence(x, y)) {"))
    student("fence-drawn-over", one, [], ("x % (SIDE - 1) == 0 ? '-' : '|'", "' '"),
            ("cout << (board[x][y] == 'T'", "cout << (isFence(x, y) ? '#' : board[x][y] == 'T'"))
    student("dog-put-by-print", one, [], ("board[x][y] = 'D';", ""), ("board[startx][starty] = 'D';", ""),
            ("mydog.printDog();", "mydog.printDog();\nboard[mydog.x][mydog.y] = 'D';"))
    student("through-fence", one, ["stays at the edge", "Memory"], ("if (isFence(x, y)) {", "if (false) {"),
            says="outside an array")
    student("no-ends-round", one, ["returns true while"], ("reply != 'y') {\n                return true;", "reply != 'y') {\nreturn mydog.strength <= 6 && mydog.strength > 0;"),
            says="the answer was no")
    student("no-exit-rightwards", one, ["false at the exit"], *on_border, breakable, ("met == 'E'", "met == 'E' && c != 'r'"))


valleys()
forests()
fenced_forests()
(SUBMISSIONS / "essay.pdf").write_bytes(b"%PDF \xff\x00")
expected["essay"] = LOOK, "no C++", "\0", None
rows, said = grade(SUBMISSIONS, OUT)

assert "'=1+1" in rows and len(rows) == len(expected), rows.keys()
for name, (fails, says, never, unjudged) in expected.items():
    row = rows.get(name) or rows["'" + name]
    feedback = (OUT / name / "feedback.txt").read_text(encoding="utf-8")
    results = results_in(OUT / name)
    assert not says or feedback.count(says) == 1, feedback
    assert never not in feedback, feedback
    assert unjudged is None or row["unjudged"] == str(unjudged), feedback
    if fails == LOOK:
        assert row["points"] == "" and row["status"] == LOOK and row["reason"], row
        assert results["score"] == sum(test.get("score", 0) for test in results["tests"]), name
        assert "not final" in results["output"] and all("status" in test for test in results["tests"]), name
        continue
    assert float(row["points"]) == results["score"] == sum(test["score"] for test in results["tests"]), name
    assert float(row["out_of"]) == sum(test["max_score"] for test in results["tests"]), name
    failed = failed_rules(results)
    if fails is None:
        continue
    if fails == BROKEN:
        assert row["status"] == BROKEN and results["score"] == 0, feedback
    else:
        assert len(failed) == len(fails) and all(a in b for a, b in zip(fails, failed)), feedback
assert f"The untouched skeleton would earn {rows['skeleton']['points']} of 59." in said, said
assert "    2  reset: it sets x and y to 0\n" in said, said
print(f"All {len(expected)} students got the right mark.")
