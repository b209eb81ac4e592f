#include "terminal/KeyDecoder.hpp"

namespace wilds {
namespace {

constexpr char escape = '\x1B';

constexpr char control(char letter) {
    return static_cast<char>(letter - 'A' + 1);
}

bool isControlByte(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
}

std::optional<Key::Kind> controlKey(char byte) {
    switch (byte) {
    case '\r':
    case '\n':
        return Key::Kind::enter;
    case '\t':
        return Key::Kind::tab;
    case '\b':
    case '\x7F':
        return Key::Kind::backspace;
    case control('W'):
        return Key::Kind::eraseWord;
    case control('U'):
        return Key::Kind::eraseLine;
    case control('L'):
        return Key::Kind::redraw;
    case control('D'):
        return Key::Kind::endOfInput;
    default:
        return std::nullopt;
    }
}

std::optional<Key> sequenceKey(std::string_view parameters, char final) {
    constexpr std::string_view letters = "udrl";
    const std::size_t arrow = std::string_view("ABCD").find(final);
    const std::size_t rxvtShifted = std::string_view("abcd").find(final);
    if (arrow < letters.size() && (parameters == "[" || parameters == "O")) {
        return Key{Key::Kind::arrow, letters[arrow]};
    }
    if (arrow < letters.size() && (parameters.substr(1) == "1;2" || parameters == "O2")) {
        return Key{Key::Kind::shiftArrow, letters[arrow]};
    }
    if (rxvtShifted < letters.size() && parameters == "[") {
        return Key{Key::Kind::shiftArrow, letters[rxvtShifted]};
    }
    return parameters == "O" && final == 'M' ? std::optional(Key{Key::Kind::enter}) : std::nullopt;
}

} // namespace

void KeyDecoder::feed(char byte) {
    switch (m_state) {
    case State::ground:
        feedGround(byte);
        break;
    case State::escape:
        feedEscape(byte);
        break;
    case State::sequence:
        feedSequence(byte);
        break;
    case State::functionKey:
        m_state = State::ground;
        break;
    case State::string:
        if (byte == '\a' || (m_previous == escape && byte == '\\')) {
            m_state = State::ground;
        }
        break;
    }
    m_previous = byte;
}

void KeyDecoder::pause() {
    if (m_state == State::escape) {
        m_keys.push_back({Key::Kind::escape});
    }
    m_state = State::ground;
}

std::optional<Key> KeyDecoder::take() {
    if (m_keys.empty()) {
        return std::nullopt;
    }
    const Key key = m_keys.front();
    m_keys.pop_front();
    return key;
}

void KeyDecoder::feedGround(char byte) {
    if (byte == escape) {
        m_state = State::escape;
    } else if (!isControlByte(byte)) {
        m_keys.push_back({Key::Kind::text, byte});
    } else if (const auto kind = controlKey(byte); kind && !(m_previous == '\r' && byte == '\n')) {
        m_keys.push_back({*kind});
    }
}

void KeyDecoder::feedEscape(char byte) {
    if (byte == '[' || byte == 'O') {
        m_state = State::sequence;
        m_parameters.assign(1, byte);
    } else if (byte == ']' || byte == 'P' || byte == '_') {
        m_state = State::string; // a report from the terminal
    } else {
        pause();
        feedGround(byte);
    }
}

void KeyDecoder::feedSequence(char byte) {
    constexpr std::size_t longestKnown = 8;
    if (byte >= ' ' && byte < '@') {
        if (m_parameters.size() < longestKnown) {
            m_parameters += byte;
        }
    } else if (byte == '[' && m_parameters == "[") {
        m_state = State::functionKey; // the Linux console's, with one more letter to come
    } else {
        m_state = State::ground;
        if (isControlByte(byte)) {
            feedGround(byte);
        } else if (const auto key = sequenceKey(m_parameters, byte)) {
            m_keys.push_back(*key);
        }
    }
}

} // namespace wilds
