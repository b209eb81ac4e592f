// A terminal's bytes, through the decoder and the line editor to the screen.

#include "dinos/questions.hpp"
#include "fuzz/fuzz.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"
#include "terminal/Scene.hpp"

void fuzzKeys(std::string_view input) {
    using namespace wilds;
    for (const InputMode mode : {InputMode::lines, InputMode::keys}) {
        test::Link link;
        LineEditor editor(mode, {Keyset::wasd, test::games()[0].keys});
        for (const char byte : input) {
            byte == '\0' ? link.wait(std::chrono::milliseconds{500}) : link.send({&byte, 1});
            while (const auto key = link.take()) {
                if (editor.press(*key, dinos::moveQuestion) == LineEditor::Result::entered) {
                    insist(editor.take().find_first_of("\n\r\x1B") == std::string::npos,
                           "one line");
                }
            }
        }
        Scene scene;
        scene.typed = editor.text();
        scene.message = input;
        const test::Emulator screen(repaint({}, drawScene(scene, {6, 20}, {})), 6, 20);
        insist(screen.scrolls() == 0, "no scrolling");
    }
}
