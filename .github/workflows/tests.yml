# Runs the README's test command, as it is printed, on each system.
name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      CTEST_OUTPUT_ON_FAILURE: "1"
    steps:
      - uses: actions/checkout@v5
      - name: Build and test
        run: cmake -B build -DWILDS_TESTS=ON && cmake --build build -j2 --config Release && ctest --test-dir build -C Release
