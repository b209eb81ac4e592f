// A program of the kind that graders write, for what cannot be seen from inside the test runner:
// a constructor's exit, and a count of allocations.

#include "dinos/dinos.hpp"

#include <cstdlib>
#include <iostream>
#include <new>

namespace {

long& liveAllocations() {
    static long count = 0;
    return count;
}

void countAllocations() {
    std::array<long, 4> counts{};
    const long before = liveAllocations();
    {
        Valley valley(3, 3);
        valley.addPlayer(1, 1);
        counts[0] = liveAllocations() - before;
        for (int i = 0; i < 100; ++i) {
            valley.addDinosaur(2, 2);
        }
        counts[1] = liveAllocations() - before;
        valley.destroyDinosaur(2, 2);
        counts[2] = liveAllocations() - before;
    }
    counts[3] = liveAllocations() - before;
    std::cout << counts[0] << ' ' << counts[1] << ' ' << counts[2] << ' ' << counts[3] << '\n';
}

} // namespace

void* operator new(std::size_t size) {
    ++liveAllocations();
    void* memory = std::malloc(size + 1);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    liveAllocations() -= memory != nullptr ? 1 : 0;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

int main() {
    std::string what;
    int a = 0;
    int b = 0;
    int c = 0;
    std::cin >> what >> a >> b >> c;
    Valley valley(2, 3);
    Valley* home = c == 0 ? &valley : nullptr;
    if (what == "Dinosaur") {
        const Dinosaur dinosaur(home, a, b);
    } else if (what == "Player") {
        const Player player(home, a, b);
    } else if (what == "Valley") {
        const Valley other(a, b);
    } else if (what == "Game") {
        const Game game(a, b, c);
    } else {
        countAllocations();
    }
}
