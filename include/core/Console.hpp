#pragma once

#include "core/AnswerReader.hpp"
#include "core/Host.hpp"

#include <functional>

namespace wilds {

struct Advice;
struct Credit;
struct Line;
struct Mark;
struct Commentary;

struct Page {
    std::string title;
    std::string text; ///< a paragraph to a line
    /// Gives the next piece of any text that takes a while to work out, and then an empty one.
    std::function<std::string()> more = [] { return std::string(); };
};

/// What a player is told and offered when a game has ended.
struct Ending {
    std::function<Commentary()> remarks; ///< they take a while to work out
    bool offersUndo;
    bool hasLineToShare;
    std::function<std::vector<Mark>()> route{}; ///< the advisor's from the start, if it plans one
};

enum class NextStep : std::uint8_t { review, undo, sameDeal, newGame, leave };

/// What is said on the way out. Each console shows the parts that suit it.
struct Parting {
    std::string trouble{}; ///< why the game is not saved
    std::string tip{};     ///< how to come back to it
    std::string command{}; ///< deals it again
    std::string share{};   ///< the result of a daily game
    std::string farewell{};
};

/// A host with a person behind it. Every console asks through the one getline loop here, and
/// decides only how things look.
class Console : public Host {
public:
    Reply ask(const Question& question, const View* view) override;
    /// Asks once, and returns all that the line says, such as each step of "rrrd".
    std::vector<Reply> askForLine(const Question& question) {
        return m_reader.withRestOfLine(ask(question, nullptr), question);
    }

    /// Shows a question that somebody else answers with `upcoming`, and returns that answer when
    /// it is time. The person may instead quit.
    virtual Reply spectate(const Question& question, const View* view,
                           std::optional<Answer> upcoming) = 0;

    /// Shows a position in passing, after `turns` that were played for the person. False if they
    /// want to stop there.
    virtual bool hurry(const View& /*view*/, int /*turns*/) { return true; }

    /// Shows the question without waiting for an answer. False if nothing can be shown any more.
    virtual bool pose(const Question& question, const View* view) = 0;

    /// A position shortly before the present one, which is passed over quietly.
    virtual void recall(const View& /*view*/) {}

    /// One line about something other than the game's events.
    virtual void notify(std::string_view line) = 0;

    /// The same, for something that stays true. It is kept in view where that is possible.
    virtual void warn(std::string_view line) { notify(line); }

    /// How the game counts from now on.
    virtual void showCredit(const Credit& /*credit*/) {}

    /// For the question that is about to be put.
    virtual void showAdvice(const Question& question, const View& view, const Advice& advice) = 0;

    virtual void showPage(const Page& page) = 0;

    /// Asks the page's title, about something that cannot be taken back. The answer is `yes` or
    /// `no`, or nothing if the person quits.
    virtual std::optional<Answer> confirm(const Page& page, const View* view);

    /// By lines, only an undo is offered.
    virtual NextStep askWhatNext(const Ending& ending);

    /// The last call.
    virtual void close(const Parting& parting) = 0;

    /// A line of any text, trimmed. Nothing if the person quits.
    std::optional<std::string> askForText(std::string_view prompt);

    void abbreviate(char letter, std::string_view command) { m_reader.abbreviate(letter, command); }

    /// Turns down what was typed, and the rest of its line.
    void refuse(const Question& question, std::string_view reason);

protected:
    Console(std::istream& in, Commands commands) : m_reader(in, commands) {}

    virtual void showRefusal(const Question& /*question*/, std::string_view reason) {
        notify(reason);
    }
    /// Reads a line without putting a question. True if it says to quit.
    bool readsQuit();
    void dropLine() { m_reader.dropLine(); }

private:
    std::optional<Answer> askBetweenGames(Question question);

    AnswerReader m_reader;
};

} // namespace wilds
