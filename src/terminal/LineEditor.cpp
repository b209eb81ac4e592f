#include "terminal/LineEditor.hpp"

#include "core/AnswerReader.hpp"
#include "core/text.hpp"

#include <bit>

namespace wilds {
namespace {

/// What a key types. An arrow types its direction.
std::string textOf(Key key, char aimKey) {
    if (key.kind == Key::Kind::shiftArrow && aimKey != 0) {
        return {aimKey, key.byte};
    }
    return key.kind == Key::Kind::text || key.kind == Key::Kind::arrow ? std::string(1, key.byte)
                                                                       : "";
}

void eraseCharacter(std::string& text) {
    for (bool continuation = true; continuation && !text.empty(); text.pop_back()) {
        continuation = std::countl_one(static_cast<unsigned char>(text.back())) == 1;
    }
}

} // namespace

LineEditor::Result LineEditor::press(Key key, const Question& question) {
    if (key.kind == Key::Kind::endOfInput) {
        return m_text.empty() || m_mode == InputMode::keys ? Result::endOfInput : Result::editing;
    }
    return m_mode == InputMode::lines ? edit(key) : bind(key, question);
}

LineEditor::Result LineEditor::edit(Key key) {
    if (key.kind == Key::Kind::enter) {
        return Result::entered;
    }
    if (key.kind == Key::Kind::backspace) {
        eraseCharacter(m_text);
    } else if (key.kind == Key::Kind::eraseWord) {
        m_text.erase(m_text.find_last_not_of(' ') + 1);
        m_text.erase(m_text.rfind(' ') + 1);
    } else if (key.kind == Key::Kind::eraseLine || key.kind == Key::Kind::escape) {
        m_text.clear();
    } else if (m_text.size() <= 2 * AnswerReader::longestLine) { // enough to be refused
        m_text += key.kind == Key::Kind::tab ? " " : textOf(key, m_aimKey);
    }
    return Result::editing;
}

LineEditor::Result LineEditor::bind(Key key, const Question& question) {
    const std::string pending = take();
    const std::string letters = lowered(textOf(key, m_aimKey));
    if (key.kind == Key::Kind::enter || letters == " ") {
        return question.ifEmpty && pending.empty() ? Result::entered : Result::unbound;
    }
    if (letters == "q" || letters == "?") {
        m_text = letters;
        return Result::entered;
    }
    if (letters == "z" || key.kind == Key::Kind::tab) {
        m_text = letters == "z" ? "undo" : "hint";
        return Result::entered;
    }
    if (letters.empty()) {
        return Result::editing; // Escape and Backspace take back an `s`
    }
    if (letters == std::string{m_aimKey}) {
        m_text = letters;
        return Result::editing;
    }
    const std::string line = key.kind == Key::Kind::shiftArrow ? letters : pending + letters;
    if (!question.match(line)) {
        return Result::unbound;
    }
    m_text = line;
    return Result::entered;
}

} // namespace wilds
