#include "recording/Recorder.hpp"

#include "core/text.hpp"
#include "recording/files.hpp"

#include <utility>

namespace wilds {
namespace {

namespace fs = std::filesystem;
using platform::LockedFile;

/// The place after every game that a name in the state folder tells of.
Order nextNamedOrder() {
    try {
        return latestNamedOrder() + ordersPerSecond;
    } catch (const std::system_error&) {
        return 0; // a folder that cannot be listed may still take a file
    }
}

std::string cannotSave(const std::string& cause) {
    return "Cannot save this game: " + cause + '.';
}

fs::path numbered(fs::path file, int number) {
    if (number > 1) {
        const fs::path extension = file.extension();
        file.replace_extension();
        file += concat('-', number);
        file += extension;
    }
    return file;
}

} // namespace

void Recorder::begin(const Deal& deal, const Credit& statedByDeal) {
    m_file.reset();
    m_cutAt.reset();
    m_answers = 0;
    m_marked = statedByDeal;
    m_path.clear();
    m_active = m_destination.kind != Destination::Kind::nowhere;
    if (m_active) {
        const std::string date = timestamp();
        m_unwritten = m_composer.header(deal, date);
        m_deal = deal;
        m_order = orderOf(date);
    }
}

void Recorder::adopt(const Recording& recording, WriteAccess access) {
    m_path = recording.file;
    m_file = std::move(access.file);
    if (!access.obstacle.empty()) {
        m_complain(cannotSave(access.obstacle));
    }
    m_active = m_file != nullptr;
    m_cutAt = recording.end.tornLine ? std::optional(recording.end.soundBytes) : std::nullopt;
    m_unwritten = recording.end.endsLine ? "" : "\n";
    m_composer = recording.composer;
    m_answers = recording.answers;
    m_marked = recording.credit;
    m_order = recording.lastPlayed;
    if (access.order) {
        reorder(*access.order);
    }
}

void Recorder::reorder(Order order) {
    m_order = order;
    write(concat(orderKeyword, ' ', order, '\n'));
}

/// Makes the file of a new game, with what has waited to be written.
void Recorder::open() {
    if (!m_active || m_file) {
        return;
    }
    // A new game comes after all the others, even if the clock has been set back.
    if (usesStateFolder()) {
        if (const Order next = nextNamedOrder(); next > m_order) {
            reorder(next);
        }
    }
    try {
        create();
        m_file->append(std::exchange(m_unwritten, {}));
    } catch (const std::system_error& error) {
        if (m_file) { // part of a header is of no use
            m_file.reset();
            std::error_code ignored;
            fs::remove(m_path, ignored);
        }
        stopFor(error);
        m_path.clear();
    }
}

/// Takes the game's place after any other that was begun meanwhile.
void Recorder::stayLatest() {
    if (isInStateFolder(m_path) && nextNamedOrder() > m_order + ordersPerSecond) {
        reorder(nextNamedOrder() - ordersPerSecond / 2);
    }
}

void Recorder::answer(std::string_view name, StateCheck state) {
    if (m_answers == 0 && m_file) {
        stayLatest();
    }
    open();
    countAnswer();
    write(m_composer.answer(name, state));
}

void Recorder::undo(std::size_t answers) {
    m_marked.assisted = true; // as the line itself shows
    countAnswer();
    write(m_composer.undo(answers));
}

void Recorder::mark(const Credit& credit) {
    if (credit.practice && !m_marked.practice) {
        write(std::string(practiceLine) + '\n');
    }
    if (credit.assisted && !m_marked.assisted) {
        write(std::string(assistedLine) + '\n');
    }
    if (credit.isBots() && m_marked.bot.empty()) {
        write(std::string(botLine) + '\n');
    }
    m_marked.merge(credit);
    if (usesStateFolder() && credit.hasSeenMore()) {
        open();
    }
}

void Recorder::finish(const Outcome& outcome) {
    write(m_composer.result(outcome));
}

std::optional<fs::path> Recorder::leave() {
    if (!m_active || m_answers == 0) {
        return std::nullopt;
    }
    if (!m_file->isAt(m_path)) {
        stop("its file was deleted or moved during play (" + nameOf(m_path) + ')');
    } else {
        stayLatest();
    }
    return m_active ? std::optional(m_path) : std::nullopt;
}

void Recorder::countAnswer() {
    if (++m_answers > mostAnswers && m_active) {
        stop(answerLimitText());
    }
}

void Recorder::write(const std::string& line) {
    if (!m_active) {
        return;
    }
    m_unwritten += line;
    if (!m_file) {
        return;
    }
    try {
        if (const auto size = std::exchange(m_cutAt, {})) {
            m_file->truncate(*size);
        }
        m_file->append(std::exchange(m_unwritten, {}));
    } catch (const std::system_error& error) {
        stopFor(error);
    }
}

void Recorder::create() {
    const bool named = m_destination.kind == Destination::Kind::file;
    if (named) {
        m_path = m_destination.file;
    } else {
        m_path = platform::stateFolder() / fileNameFor(m_deal, m_order);
        platform::makePrivateFolder(m_path.parent_path());
    }
    const fs::path first = m_path;
    // Later games of one run do not try the earlier ones' numbers again.
    for (int number = named ? m_lastNumber + 1 : 1; !m_file; ++number) {
        m_lastNumber = number;
        try {
            m_path = numbered(first, number);
            m_file = std::make_unique<LockedFile>(m_path, LockedFile::Mode::create);
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::file_exists) {
                throw;
            }
        }
    }
}

void Recorder::stopFor(const std::system_error& error) {
    stop(error.what() + (m_path.has_parent_path() ? " (" + nameOf(m_path) + ')' : ""));
}

void Recorder::stop(const std::string& cause) {
    m_active = false;
    m_destination = {};
    m_complain(cannotSave(cause));
}

} // namespace wilds
