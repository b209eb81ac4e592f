// The harness, which is much the quickest to compile as one file.

// clang-format off
#include "trial/trial.cpp"
#include "trial/streams.cpp"
#include "trial/expect.cpp"
