#include "terminal/KeyDecoder.hpp"

#include "core/AnswerReader.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <map>
#include <utility>

namespace wilds {
namespace {

constexpr char escapeByte = '\x1B';
constexpr std::chrono::milliseconds shortestPause{100};
constexpr std::chrono::seconds silence{1};

constexpr char control(char letter) {
    return static_cast<char>(letter - 'A' + 1);
}

bool isControlByte(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
}

const std::map<char, Key::Kind> controlKeys{{'\r', Key::Kind::enter},
                                            {'\n', Key::Kind::enter},
                                            {'\t', Key::Kind::tab},
                                            {'\b', Key::Kind::backspace},
                                            {'\x7F', Key::Kind::backspace},
                                            {control('W'), Key::Kind::eraseWord},
                                            {control('U'), Key::Kind::eraseLine},
                                            {control('L'), Key::Kind::redraw},
                                            {control('D'), Key::Kind::endOfInput}};

/// A key, and what terminals send for it after ESC.
struct Spellings {
    Key key;
    std::string_view sequences;
};

const auto knownSequences = std::to_array<Spellings>({
    // An arrow depends on the terminal's cursor-key mode.
    {{Key::Kind::arrow, 0, Direction::up}, "[A OA"},
    {{Key::Kind::arrow, 0, Direction::down}, "[B OB"},
    {{Key::Kind::arrow, 0, Direction::right}, "[C OC"},
    {{Key::Kind::arrow, 0, Direction::left}, "[D OD"},
    // With Shift: xterm, two older forms, and rxvt.
    {{Key::Kind::shiftArrow, 0, Direction::up}, "[1;2A O1;2A O2A [a"},
    {{Key::Kind::shiftArrow, 0, Direction::down}, "[1;2B O1;2B O2B [b"},
    {{Key::Kind::shiftArrow, 0, Direction::right}, "[1;2C O1;2C O2C [c"},
    {{Key::Kind::shiftArrow, 0, Direction::left}, "[1;2D O1;2D O2D [d"},
    // xterm in both modes, the Linux console, and rxvt.
    {{Key::Kind::home}, "[H OH [1~ [7~"},
    {{Key::Kind::end}, "[F OF [4~ [8~"},
    {{Key::Kind::pageUp}, "[5~"},
    {{Key::Kind::pageDown}, "[6~"},
    // The number pad without Num Lock: its middle key, and Insert.
    {{Key::Kind::text, '5'}, "[E OE [G OG"},
    {{Key::Kind::text, '0'}, "[2~"},
    {{Key::Kind::enter}, "OM"},
});

/// A press of the first button is [<0;COLUMN;ROWM. Other reports, such as the wheel's, are no keys.
std::optional<Key> clickOf(std::string_view report) {
    const std::string numbers = replaced(report.substr(4, report.size() - 5), ";", " ");
    std::string_view rest = numbers;
    const std::optional<int> col = parseNumber<std::uint16_t>(takeWord(rest));
    const std::optional<int> row = parseNumber<std::uint16_t>(rest);
    if (!col || !row) {
        return std::nullopt;
    }
    return Key{.kind = Key::Kind::click, .at = {*row - 1, *col - 1}};
}

std::optional<Key> sequenceKey(std::string_view sequence) {
    if (sequence.starts_with("[<0;") && sequence.ends_with('M')) {
        return clickOf(sequence);
    }
    for (const Spellings& known : knownSequences) {
        if (hasWord(known.sequences, sequence)) {
            return known.key;
        }
    }
    // In application mode the number pad sends Oj to Oy for these.
    constexpr std::string_view pad = "*+,-./0123456789";
    if (sequence.size() == 2 && sequence[0] == 'O' && sequence[1] >= 'j' && sequence[1] <= 'y') {
        return Key{Key::Kind::text, pad[indexOf(sequence[1] - 'j')]};
    }
    return std::nullopt;
}

} // namespace

bool Key::isAnyOf(std::string_view characters) const {
    if (kind == Kind::tab) {
        return characters.find('\t') != std::string_view::npos;
    }
    return kind == Kind::text && characters.find(lowered({&byte, 1})) != std::string_view::npos;
}

void KeyDecoder::feed(char byte, Time now) {
    if (now - std::exchange(m_lastByte, now) >= silence) {
        noteSilence();
    }
    switch (m_state) {
    case State::withAlt:
        if (isContinuationByte(byte)) {
            break;
        }
        m_state = State::ground;
        [[fallthrough]];
    case State::ground:
        feedGround(byte);
        break;
    case State::escape:
    case State::escapePressed:
        feedEscape(byte);
        break;
    case State::sequence:
        feedSequence(byte);
        break;
    case State::skipping:
        if (byte == escapeByte) {
            m_state = State::escape;
        } else if (--m_toSkip == 0) {
            m_state = State::ground;
        }
        break;
    case State::report:
        feedReport(byte);
        break;
    }
    m_previous = byte;
    m_isParted = m_isParted && byte != escapeByte;
    m_hasStalled = m_hasStalled && isUnfinished();
}

bool KeyDecoder::isUnfinished() const {
    return m_paste || m_state == State::sequence || m_state == State::skipping ||
           m_state == State::report;
}

void KeyDecoder::noteSilence() {
    if (m_hasStalled) {
        endPaste();
        // An ESC may still be the start of the paste's end.
        m_state = m_state == State::escapePressed ? m_state : State::ground;
    }
    m_hasStalled = isUnfinished();
}

void KeyDecoder::pause() {
    if (m_state == State::escape) {
        m_state = State::escapePressed;
        if (!m_paste) {
            push({Key::Kind::escape});
        }
    }
    handOverPaste();
    m_isParted = true;
}

std::optional<std::chrono::milliseconds> KeyDecoder::patience() const {
    const bool matters = m_state == State::escape || (m_state == State::sequence && !m_isParted) ||
                         (m_paste && !m_paste->empty());
    return matters ? std::optional(shortestPause) : std::nullopt;
}

std::optional<Key> KeyDecoder::take() {
    if (m_keys.empty()) {
        return std::nullopt;
    }
    Key key = std::move(m_keys.front());
    m_keys.pop_front();
    return key;
}

/// A paste is text, whatever keys it spells.
void KeyDecoder::push(const Key& key) {
    if (!m_paste) {
        m_keys.push_back(key);
    } else if (m_paste->size() <= 2 * AnswerReader::longestLine) { // or it is refused
        *m_paste += key.kind == Key::Kind::text ? key.byte : ' ';
    }
}

/// Gives out as much of a paste as has come.
void KeyDecoder::handOverPaste() {
    if (m_paste && !m_paste->empty()) {
        m_keys.push_back({.kind = Key::Kind::paste, .pasted = std::exchange(*m_paste, {})});
    }
}

void KeyDecoder::endPaste() {
    handOverPaste();
    m_paste.reset();
}

void KeyDecoder::feedGround(char byte) {
    if (byte == escapeByte) {
        m_state = State::escape;
    } else if (!isControlByte(byte)) {
        push({Key::Kind::text, byte});
    } else if (controlKeys.contains(byte) && !(m_previous == '\r' && byte == '\n')) {
        push({controlKeys.at(byte)});
    }
}

void KeyDecoder::feedEscape(char byte) {
    if (byte == '[' || byte == 'O') {
        m_state = State::sequence;
        m_sequence.assign(1, byte);
    } else if (byte == ']' || byte == 'P' || byte == '_') {
        m_state = State::report;
    } else if (m_state == State::escapePressed) {
        m_state = State::ground; // that was the Escape key, and this is another
        feedGround(byte);
    } else if (byte == escapeByte) {
        push({Key::Kind::escape});
    } else {
        m_state = State::withAlt; // which means nothing to us
    }
}

void KeyDecoder::feedSequence(char byte) {
    constexpr std::size_t longestKept = 16;
    if (isControlByte(byte)) {
        m_state = State::ground;
        feedGround(byte);
        return;
    }
    // rxvt ends a shifted key such as ESC [ 3 $ with a byte that is otherwise never the last.
    const bool rxvtShifted = byte == '$' && parseNumber<int>(m_sequence.substr(1));
    if (m_sequence.size() < longestKept) {
        m_sequence += byte;
    }
    if (m_sequence == "[[" || m_sequence == "[M") {
        // The Linux console's function keys have one more byte, and an old mouse report three.
        m_state = State::skipping;
        m_toSkip = byte == 'M' ? 3 : 1;
    } else if (rxvtShifted || byte < ' ' || byte >= '@') {
        endSequence();
    }
}

/// A terminal's report ends with BEL or with ESC and a backslash. It holds no other control byte,
/// so Enter or an arrow ends one too.
void KeyDecoder::feedReport(char byte) {
    if (byte == escapeByte) {
        return;
    }
    if (m_previous == escapeByte) {
        feedEscape(byte);
    } else if (isControlByte(byte)) {
        m_state = State::ground;
    }
}

void KeyDecoder::endSequence() {
    m_state = State::ground;
    if (m_sequence == "[200~") {
        m_paste = m_paste.value_or("");
    } else if (m_sequence == "[201~") {
        endPaste();
    } else if (const std::optional<Key> key = sequenceKey(m_sequence); key && !m_isParted) {
        push(*key);
    }
}

} // namespace wilds
