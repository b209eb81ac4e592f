#include "dinos/Dinosaur.hpp"

#include "dinos/Valley.hpp"
#include "dinos/fatal.hpp"

using namespace wilds;
using namespace wilds::dinos;

Dinosaur::Dinosaur(Valley* vp, int r, int c) : m_valley(vp), m_at{r, c} {
    if (vp == nullptr) {
        fatal("***** A dinosaur must be created in some Valley!");
    }
    if (!boundsOf(*vp).contains(m_at)) {
        fatal("***** Dinosaur created with invalid coordinates (", r, ',', c, ")!");
    }
}

void Dinosaur::move() {
    // A dinosaur that picks a wall does not pick again: it stays where it is.
    const int dir = randInt(0, NUMDIRS - 1);
    const Direction way = fromCode(dir).value();
    m_at = boundsOf(*m_valley).step(m_at, way);
}
