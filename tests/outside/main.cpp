#include "Board.hpp"
#include "dinos/dinos.hpp"

// These would clash if the headers leaked our names or the standard library's.
enum Names { string, Session, Position, Direction, Square, Level, Setup };

int main() {
    const Names leaked = string;
    Game(1, 1, leaked).play();
    const Board board('m', "fido", true);
}
