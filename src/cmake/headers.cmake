# Run at install time. Installs the headers that the manual names, and those that they include.
set(waiting core/PlainConsole.hpp core/Session.hpp core/simulate.hpp
            dinos/dinos.hpp dinos/rules.hpp dinos/advisor/bots.hpp
            dogforest/Board.hpp dogforest/Dog.hpp dogforest/rules.hpp dogforest/advisor/bots.hpp)
get_filename_component(to "${to}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
while(waiting)
    list(POP_FRONT waiting header)
    list(APPEND done ${header})
    cmake_path(GET header PARENT_PATH folder)
    file(INSTALL "${from}/${header}" DESTINATION "${to}/${folder}")
    file(STRINGS "${from}/${header}" included REGEX "^#include \"")
    list(TRANSFORM included REPLACE "#include \"(.*)\"" "\\1")
    list(APPEND waiting ${included})
    list(REMOVE_ITEM waiting ${done})
endwhile()
