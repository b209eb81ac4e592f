#include "Board.hpp"

int main() {
    const Board board('m', "Rex", true);
}
