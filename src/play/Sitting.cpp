#include "play/Sitting.hpp"

#include "cli/shell.hpp"
#include "core/text.hpp"
#include "play/Viewer.hpp"
#include "play/redeal.hpp"
#include "play/results.hpp"

namespace wilds {
namespace {

using Stop = Director::Stop;

std::string nextDailyAfter(Day day) {
    return day < today() ? "A newer daily is out."
                         : "The next daily is in " + untilTomorrow() + '.';
}

std::string tipAbout(const PlayedGame& game, const std::filesystem::path& file,
                     const std::string& folder) {
    const bool isLatest = isInStateFolder(file);
    const std::optional<std::string> word = shellWordFor(platform::textOf(file));
    if (!isLatest && !word) {
        return "Your game is saved.";
    }
    const std::string which = isLatest ? "" : ' ' + *word;
    if (game.outcome) {
        return "To see where it was decided: " + folder + "wilds review" + which;
    }
    return "Your game is saved. To go on: " + folder +
           (isLatest ? game.deal.game + " --resume" : "wilds resume" + which);
}

} // namespace

Sitting::Sitting(const Context& context, const GameEntry& game, std::unique_ptr<Console> console)
    : m_console(std::move(console)), m_match(context, game, *m_console) {
    const Display& display = context.display;
    const Request& request = context.request;
    // The home screen offers the lessons itself.
    const bool isNewcomer = request.hasPerson() && request.command->id == Command::Id::play &&
                            !request.watch && savedFilesIfAny().empty();
    const std::string lessons = isNewcomer ? wayToLessons(game, request) : "";
    if (display.isFullScreen()) {
        m_console->notify(joined(request.warnings, " ")); // the screen covers standard error
        m_console->notify(lessons);
        if (lessons.empty() && display.mode == InputMode::lines && !request.keys) {
            m_console->notify("Arrows act at once. With --keys, every key does.");
        }
    } else if (display.presentation == Presentation::described && request.hasPerson()) {
        m_console->notify(std::string(trimmed(concat(game.title, ". ", game.goal, ' ', lessons))));
    }
}

void Sitting::play(const Deal& deal, std::optional<BotKind> bot) {
    m_director.handTo(bot);
    m_match.expect(deal);
    playOn(m_director.start(deal));
}

void Sitting::resume(VerifiedGame game, WriteAccess access) {
    const bool midTurn = game.midTurn;
    m_match.adopt(std::move(game), std::move(access));
    playOn(m_director.goOn(midTurn));
}

void Sitting::playOn(Stop stop) {
    while (stop == Stop::ended || stop == Stop::undo) {
        stop = take(stop == Stop::undo ? NextStep::undo : askWhatNext());
    }
}

NextStep Sitting::askWhatNext() {
    const Request& request = m_match.context.request;
    const std::optional<Day> day = m_match.game().deal.day;
    const auto remarks = [&] {
        Commentary said = remarksOn(m_match.analysis(), request);
        if (m_match.isStored() && m_match.beforeUndo() && m_match.beforeUndo()->credit.counts()) {
            said.lines.push_back({"What counts is the loss before your undo."});
        }
        if (day) {
            said.lines.push_back({nextDailyAfter(*day)});
        }
        return said;
    };
    Ending ending{remarks, m_match.offersUndo(), day.has_value()};
    if (m_match.entry.hasPar) {
        ending.route = [&] { return openingAdvice(m_match.entry, m_match.game().deal).wholePlan; };
    }
    return m_console->askWhatNext(ending);
}

Stop Sitting::take(NextStep step) {
    const Display& display = m_match.context.display;
    if (step == NextStep::undo) {
        m_match.undo();
        if (display.presentation != Presentation::plain) {
            m_console->notify("One turn is taken back.");
        }
        return m_director.goOn(false);
    }
    const PlayedGame last = m_match.game(); // a copy, since the match moves on
    if (step == NextStep::review) {
        Viewer viewer(m_match.analysis(), Opening::atWorstMistake, display.keyset);
        const std::optional<std::size_t> answers = showViewer(display, viewer);
        return answers ? m_director.branch(last, *answers) : Stop::ended;
    }
    if (step == NextStep::newGame) {
        return m_director.start(redealt(*last.entry, {last.deal.game, last.deal.parameters}));
    }
    return step == NextStep::sameDeal ? m_director.startAgain(last.deal) : Stop::quit;
}

void Sitting::close() {
    const Request& request = m_match.context.request;
    const PlayedGame& game = m_match.game();
    Parting parting{.share = m_match.share(), .farewell = m_match.farewell};
    const std::string folder = request.hasPerson() ? folderOfPrograms(request) : "";
    if (!game.deal.game.empty()) { // the player may have left before anything was dealt
        parting.command = folder + commandToDeal(request, *game.entry, game.deal);
    }
    if (request.hasPerson()) {
        const std::optional<std::filesystem::path> file = m_match.leave();
        parting.trouble = m_match.trouble();
        if (file && (game.outcome || !game.credit.isBots())) {
            parting.tip = tipAbout(game, *file, folder);
        }
    }
    m_match.context.output.close(*m_console, parting);
}

} // namespace wilds
