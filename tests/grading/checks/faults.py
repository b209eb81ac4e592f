"""Switches on the faults that are planted in two samples. Usage: faults.py WILDS_FAULTS EMPTY_FOLDER

Each must fail the rule that it breaks, and few others, and a second fault must never gain points.
"""
import concurrent.futures
import os
import pathlib
import random
import shutil
import subprocess
import sys

from school import GRADER, SAMPLES, failed_rules, results_in

PROGRAM, WORK = (pathlib.Path(word).resolve() for word in sys.argv[1:])

# A fault, the most rules that it may fail, and words from one that it must.
VALLEY = """
three-ways 3 each way equally often
retry-at-wall 2 picks a wall
square-valley 12 A move into a wall
ageless-bump 2 A move into a wall
ageless-miss 1 Every shot adds
even-odds 1 One shot in three
phantom-hit 2 no dinosaur in line
endless 5 no dinosaur in line
skip-adjacent 2 the nearest dinosaur
short-range 1 across the largest
destroy-all 4 just one of
row-only 4 leaves all the others
crash 2 false where there is no
boast 2 false where there is no
use-after-free 1 Memory is used soundly
one-too-many 1 and no more
not-on-player 1 on the player's square
skip-first 4 moves every dinosaur
always-true 1 dies exactly when
early-death 1 may step onto
past-nine 1 shows empty squares
trailing-space 1 shows empty squares
endless-display 5 shows empty squares
deal-on-player 1 none on the player
no-steps 1 u, d, l and r move the player
never-hit 1 say Hit! or Missed!
any-dinosaur 1 A dinosaur cannot be made
any-player 1 A player cannot be made
any-valley 1 A valley cannot be made
any-game 1 A game cannot be made
exit-zero 4 A valley cannot be made
leak-player 1 deletes its player
leak-last-row 1 deletes its player and its dinosaurs
leak-destroyed 1 destroyed or refused
leak-valley 1 deletes its valley
never-left 1 each way equally often
small-t 1 gives the message
debug-print 0
shots-only 1 the dinosaurs move after every turn
no-game 1 main plays a game
unset-count 1 Memory is used soundly
past-end 1 Memory is used soundly
"""

FOREST = """
lost-name 1 Dog(name): it keeps
unset-y 1 Dog(): it sets
alive-at-zero 2 changeStrength: it returns
no-die 1 it calls die
mute-dog 1 printDog:
weak-reset 1 its strength back
short-fill 1 boardConfig: it sets every
no-walls 2 it builds walls
wall-on-exit 1 the exit at the end
no-food 3 addFood: it adds
food-anywhere 1 addFood: it never covers
narrow-print 2 every square in its place
traps-show 1 only then
trail-of-dogs 1 move the dog one square
free-steps 1 a step costs
open-left 2 stays at the edge
peek-outside 1 Memory is used soundly
sour-food 1 a meal gives
harmless-trap 1 a trap takes
free-wall 1 a wall falls
any-strength 1 too weak
no-exit 1 false at the exit
undead 1 when the dog dies
long-fill 1 Memory is used soundly
"""


def judge(sample, cases):
    """For each set of faults: the points, and the rules that did not pass."""
    work = WORK / sample
    work.mkdir()
    subprocess.run([PROGRAM, GRADER, SAMPLES / sample], input="\n".join(cases), text=True, cwd=work, check=True,
                   env={**os.environ, "GRADING_CMAKE": shutil.which("cmake"), "LC_ALL": "C.UTF-8"})
    results = {case: results_in(work / case) for case in cases}
    return {case: (those["score"], failed_rules(those)) for case, those in results.items()}


def check(sample, table):
    rows = [line.split() for line in table.strip().splitlines()]
    faults = sorted(row[0] for row in rows)
    # Faults in memory are the likeliest to hide behind others, so half of the pairs have one.
    dice = random.Random(1)
    in_memory = [row[0] for row in rows if "Memory" in row]
    pairs = [dice.sample(faults, 2) for _ in range(12)]
    pairs += [[dice.choice(in_memory), dice.choice(faults)] for _ in range(12)]
    marks = judge(sample, ["none", *faults, *map(" ".join, pairs)])

    wrong = [f"With no fault it failed: {marks['none'][1]}"] if marks["none"][1] else []
    for fault, most, *words in rows:
        failed = marks[fault][1]
        if len(failed) > int(most) or (words and not any(" ".join(words) in rule for rule in failed)):
            wrong.append(f"{fault} should fail at most {most}, with {words}, but it failed: {failed}")
    for pair in pairs:
        both, failed = marks[" ".join(pair)]
        if both > min(marks[fault][0] for fault in pair):
            wrong.append(f"{pair} got {both}, which is more than one of them alone: {failed}")

    assert not wrong, "\n".join(wrong)
    return f"All {len(faults)} planted faults and {len(pairs)} pairs of them were marked rightly."


with concurrent.futures.ThreadPoolExecutor() as pool:
    print(*pool.map(check, ["faulty.cpp", "faultyforest"], [VALLEY, FOREST]), sep="\n")
