#include "bench/bench.hpp"

#include <array>

/// Runs the part named by the argument, or every part.
int main(int argc, char** argv) {
    using namespace wilds::bench;
    using Part = std::pair<std::string_view, void (*)()>;
    for (const auto& [name, measure] :
         {Part{"plain", plain}, Part{"terminal", terminal}, Part{"recordings", recordings},
          Part{"advice", advice}, Part{"puzzles", puzzles}, Part{"honesty", honesty},
          Part{"rules", rules}}) {
        if (argc < 2 || name == argv[1]) {
            std::cout << name << '\n';
            measure();
        }
    }
}
