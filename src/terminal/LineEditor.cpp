#include "terminal/LineEditor.hpp"

#include "core/AnswerReader.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <sstream>

namespace wilds {
namespace {

void eraseCharacter(std::string& text) {
    while (!text.empty() && isContinuationByte(text.back())) {
        text.pop_back();
    }
    if (!text.empty()) {
        text.pop_back();
    }
}

} // namespace

void editLine(std::string& line, const Key& key) {
    if (key.kind == Key::Kind::backspace) {
        eraseCharacter(line);
    } else if (key.kind == Key::Kind::eraseWord) {
        line.erase(line.find_last_not_of(' ') + 1);
        line.erase(line.rfind(' ') + 1);
    } else if (key.kind == Key::Kind::eraseLine || key.kind == Key::Kind::escape) {
        line.clear();
    } else if (line.size() > 2 * AnswerReader::longestLine) {
        return; // it is long enough to be refused
    } else if (key.kind == Key::Kind::text) {
        line += key.byte;
    } else if (key.kind == Key::Kind::tab) {
        line += ' ';
    } else if (key.kind == Key::Kind::paste) {
        line += key.pasted;
    }
}

LineEditor::Result LineEditor::press(const Key& key, const Question& question) {
    return m_mode == InputMode::lines ? type(key, question) : bind(key, question);
}

std::vector<Reply> LineEditor::repliesTo(const Key& key, const Question& question) {
    if (press(key, question) != Result::entered) {
        return {};
    }
    const std::string text = take();
    if (trimmed(text).empty() && !question.ifEmpty) {
        return {};
    }
    std::istringstream line(text + '\n');
    AnswerReader reader(line, Commands::understood);
    for (const KeyBinding& command : m_keymap.commands()) {
        reader.abbreviate(command.keys.front(), command.text);
    }
    return reader.withRestOfLine(reader.read(question), question);
}

LineEditor::Result LineEditor::type(const Key& key, const Question& question) {
    const std::string line = lowered(trimmed(m_text));
    if (key.hasWay() && (line.empty() || line == m_keymap.aimText())) {
        m_text = line;
        return bind(key, question);
    }
    if (key.hasWay()) {
        m_text += letterOf(key.way);
    }
    if (key.kind != Key::Kind::enter) {
        editLine(m_text, key);
        return Result::editing;
    }
    return Result::entered;
}

LineEditor::Result LineEditor::bind(const Key& key, const Question& question) {
    std::string aim = take();
    if (key.kind == Key::Kind::escape || key.kind == Key::Kind::backspace) {
        return Result::editing; // the aim is taken back
    }
    const char letter = key.kind == Key::Kind::tab ? '\t' : lowered({&key.byte, 1})[0];
    const std::optional<Direction> way = key.hasWay() ? key.way : m_keymap.directionOf(letter);
    if (key.kind == Key::Kind::shiftArrow) {
        aim = m_keymap.aimText();
    }
    if (way && question.match(aim + letterOf(*way))) {
        m_text = aim + letterOf(*way);
        return Result::entered;
    }
    if (key.kind == Key::Kind::enter) {
        return question.ifEmpty && aim.empty() ? Result::entered : Result::unbound;
    }
    const KeyBinding* binding = m_keymap.bindingOf(letter, question);
    if (binding == nullptr || (binding->kind == KeyBinding::Kind::answer && !aim.empty())) {
        return Result::unbound;
    }
    m_text = binding->text;
    return binding->kind == KeyBinding::Kind::aim ? Result::editing : Result::entered;
}

} // namespace wilds
