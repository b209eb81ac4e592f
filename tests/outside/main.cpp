#include "Board.hpp"
#include "core/PlainConsole.hpp"
#include "core/simulate.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/dinos.hpp"
#include "dogforest/advisor/bots.hpp"

// These would clash if the headers leaked our names or the standard library's.
enum Names { string, Session, Position, Direction, Square, Level, Setup };

int main() {
    const Names leaked = string;
    Game(1, 1, leaked).play();
    const Board board('m', "fido", true);
}
