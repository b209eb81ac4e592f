#include "dinos/Dinosaur.hpp"

#include "dinos/Valley.hpp"
#include "dinos/fatal.hpp"

using namespace wilds;
using namespace wilds::dinos;

Dinosaur::Dinosaur(Valley* vp, int r, int c) : m_valley(vp), m_at{r, c} {
    if (vp == nullptr) {
        fatal("***** A dinosaur must be created in some Valley!");
    }
    if (!isInside(*vp, m_at)) {
        fatal("***** Dinosaur created with invalid coordinates (", r, ',', c, ")!");
    }
}

void Dinosaur::move() {
    const int dir = randInt(0, NUMDIRS - 1);
    const Position next = nextSquare(m_at, dir);
    // If the step leads into a wall, the dinosaur stays where it is. It does not choose again.
    if (isInside(*m_valley, next)) {
        m_at = next;
    }
}
