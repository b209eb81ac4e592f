#!/bin/sh
set -e
cd "${AUTOGRADER:-/autograder}"
apt-get update
apt-get install -y cmake g++-12 # an older GCC cannot tell an unset variable from other faults
# Grading an empty file builds the grader. The sanitizers must be tried where they will run.
touch empty.cpp
CXX=g++-12 cmake -P source/grade/grade.cmake empty.cpp marks
rm marks/.work/toolchain
