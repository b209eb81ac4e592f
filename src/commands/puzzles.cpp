// A day's puzzles, and the run without end.

#include "catalog/puzzleOrder.hpp"
#include "cli/flags.hpp"
#include "cli/shell.hpp"
#include "commands/commands.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "play/PuzzleRun.hpp"
#include "play/Tutor.hpp"
#include "play/results.hpp"
#include "recording/Streaks.hpp"
#include "recording/Tries.hpp"

#include <set>

namespace wilds {
namespace {

std::string dotsOf(const Tries& tries, Look look) {
    std::string dots;
    for (int level = 1; level <= puzzlesPerDay; ++level) {
        const std::string_view decided =
            tries.at(level) == Try::solved ? look.pickFine("●", "#") : look.pickFine("○", "o");
        dots += tries.isDecided(level) ? decided : look.pick("·", ".");
    }
    return dots;
}

/// Such as "4 of 5  ●●●○●". A screen reader gets no dots.
std::string scoreOf(const Tries& tries, const Display& display) {
    const bool described = display.presentation == Presentation::described;
    return concat(tries.count(Try::solved), " of ", puzzlesPerDay,
                  described ? "" : "  " + dotsOf(tries, display.look));
}

std::string progressOf(const Tries& tries, const Display& display) {
    if (tries.decided() == puzzlesPerDay) {
        return "solved " + scoreOf(tries, display);
    }
    return tries.begun.empty() ? "not played yet"
                               : concat("begun; go on with number ", tries.decided() + 1);
}

/// All the puzzles from when the player comes to them until they leave.
class Visit {
public:
    Visit(const Context& context, Day day)
        : m_context(&context), m_day(day), m_tutor(context.display) {}

    /// A pipe always starts afresh, so that its output depends on nothing stored.
    void recallTries() {
        if (m_context->request.onTerminal) {
            usingFiles([&] { m_tries = loadTries(m_day); });
        }
    }

    /// Those that are still open. False if the player leaves first.
    bool playDay() {
        const bool hasCome = timingOf(timestamp(), m_day) != Timing::early;
        for (const PuzzlePick& pick : puzzlesOf(m_day, m_context->games())) {
            const int level = pick.idea->level;
            const FirstTry firstTry{[&](bool right) { store(level, right); },
                                    hasCome && isSaving()};
            if (!m_tries.isDecided(level) && !poseDaily(pick, firstTry)) {
                return false;
            }
        }
        return true;
    }

    void playEndless() {
        const Request& request = m_context->request;
        const std::optional<Seed> given = request.day ? std::nullopt : request.seed;
        PuzzleRun run{given ? *given : freshSeed()};
        const std::optional<Streaks> earlier = recallStreaks();
        // A run counts only the first time that its seed is played.
        if (earlier && isSaving() && !earlier->bySeed.contains(run.seed)) {
            run.record = earlier->best();
        }
        if (earlier && earlier->latest && !given) {
            run.level = levelAfter(*earlier->latest);
        }
        // A seed's run begins at level 1, so it would not repeat any other.
        if (run.level == 1) {
            m_parting.tip = concat(
                "For the same run again: ", request.hasPerson() ? folderOfPrograms(request) : "",
                "wilds puzzles --seed ", run.seed);
        }
        const FirstTry firstTry{[&](bool right) { addTo(run, right); }};
        std::string_view lastIdea;
        for (Seed seed = nextSeed(run.seed);; seed = nextSeed(seed)) {
            const PuzzlePick pick = puzzleAfter(lastIdea, run.level, seed, m_context->games());
            lastIdea = pick.idea->name;
            showStreak(run);
            if (!pose(pick, concat(run.tried + 1, ", at level ", run.level), firstTry)) {
                break;
            }
        }
        m_runInWords = run.tried > 0 ? run.inWords() : "";
    }

    /// The day's result, and the way on to more.
    void offerMore() {
        for (bool staying = true; staying;) {
            Menu menu{"Puzzles", inWords(m_day)};
            const bool isFinished = m_tries.decided() == puzzlesPerDay;
            if (!isFinished) {
                menu.addNumbered({"daily", "The day's five",
                                  progressOf(m_tries, m_context->display),
                                  [&] { staying = playDay(); }});
            }
            menu.addNumbered({"endless", "Without end", "they get harder while you are right", [&] {
                                  playEndless();
                                  staying = false;
                              }});
            if (isFinished) {
                const int missed = m_tries.count(Try::missed);
                menu.addNumbered({"again", "Again",
                                  (missed > 0 ? concat("the ", missed == 1 ? "one" : concat(missed),
                                                       " that you missed")
                                              : "all five") +
                                      "; it changes no result",
                                  [&] { staying = playDayAgain(); }});
            }
            menu.notice = lineToShare();
            staying = offer(menu, m_context->display) && staying;
        }
    }

    /// The last call.
    void close() {
        std::vector<std::string> lines{m_runInWords, lineToShare()};
        std::erase(lines, "");
        m_parting.share = joined(lines, "\n");
        m_context->output.close(*m_context->display.consoleFor(m_context->games()[0]), m_parting);
    }

private:
    bool isSaving() const { return m_context->request.savesGames() && m_parting.trouble.empty(); }

    bool playDayAgain() {
        for (const PuzzlePick& pick : puzzlesOf(m_day, m_context->games())) {
            const bool isWanted =
                m_tries.at(pick.idea->level) == Try::missed || m_tries.count(Try::missed) == 0;
            if (isWanted && !poseDaily(pick, FirstTry())) {
                return false;
            }
        }
        return true;
    }

    void showDay() {
        m_tutor.show(
            {{"Daily", dateOf(m_day)}, {"So far", dotsOf(m_tries, m_context->display.look)}});
    }

    void showStreak(const PuzzleRun& run) { m_tutor.show({{"Streak", concat(run.streak)}}); }

    bool poseDaily(const PuzzlePick& pick, const FirstTry& firstTry) {
        showDay();
        return pose(pick, concat(pick.idea->level, " of ", puzzlesPerDay), firstTry);
    }

    /// False if the player leaves.
    bool pose(const PuzzlePick& pick, const std::string& place, const FirstTry& firstTry) {
        Puzzle puzzle = pick.deal();
        if (m_taught.insert(puzzle.teaching).second) {
            puzzle.exercise.task += "\n\n" + puzzle.teaching;
        }
        return m_tutor.pose(*pick.game, puzzle.exercise, {"Puzzle", place}, firstTry);
    }

    void store(int level, bool right) {
        const Try result = right ? Try::solved : Try::missed;
        m_tries.add(level, result, timestamp());
        if (isSaving()) {
            usingFiles([&] { m_tries = storeTry(m_day, level, result); });
        }
        if (!isSaving()) { // which that may have changed
            m_storage = Storage::notSaved;
        }
        showDay();
    }

    std::optional<Streaks> recallStreaks() {
        std::optional<Streaks> streaks;
        if (m_context->request.onTerminal) {
            usingFiles([&] { streaks = loadStreaks(); });
        }
        return streaks;
    }

    void addTo(PuzzleRun& run, bool right) {
        const RunTry result = run.add(right);
        showStreak(run);
        if (run.record && isSaving()) {
            usingFiles([&] { storeRunTry(run.seed, result); });
        }
    }

    /// If a file fails, the puzzles go on without any.
    void usingFiles(const std::function<void()>& use) {
        try {
            use();
        } catch (const std::runtime_error& error) {
            m_parting.trouble = "Your tries are not saved: " + printable(error.what());
            m_tutor.warn(m_parting.trouble);
        }
    }

    /// Empty until every puzzle is decided.
    std::string lineToShare() const {
        if (m_tries.decided() < puzzlesPerDay) {
            return "";
        }
        return concat("Wilds puzzles ", dateOf(m_day), ": ", scoreOf(m_tries, m_context->display),
                      circumstancesOf(m_tries.begun, m_day, m_storage));
    }

    const Context* m_context;
    Day m_day;
    Tutor m_tutor;
    Tries m_tries;
    Storage m_storage = Storage::saved;
    std::set<std::string> m_taught;
    std::string m_runInWords;
    Parting m_parting;
};

} // namespace

void offerPuzzles(const Context& context, Day day) {
    Visit visit(context, day);
    visit.recallTries();
    visit.offerMore();
    visit.close();
}

Menu::Item puzzlesItem(const Context& context, const TriesByDay& tries, Day day) {
    Menu::Item item{"today-puzzles", "Today's puzzles", "",
                    [&context, day] { offerPuzzles(context, day); }};
    const bool recalled = context.request.onTerminal;
    if (recalled && tries.damaged.contains(day)) {
        item.detail = "your tries cannot be saved"; // choosing it says why
        return item;
    }
    const Tries those = recalled && tries.sound.contains(day) ? tries.sound.at(day) : Tries();
    item.detail = progressOf(those, context.display);
    item.isPending = those.decided() < puzzlesPerDay;
    return item;
}

void runPuzzles(const Context& context) {
    const Request& request = context.request;
    if (!hasPuzzles(context.games())) {
        throw std::runtime_error("there are no puzzles with these rules");
    }
    Visit visit(context, request.day.value_or(today()));
    if (!request.day && (request.seed || flagSpelt("--no-daily", request.flags))) {
        visit.playEndless();
    } else {
        visit.recallTries();
        if (visit.playDay()) {
            visit.offerMore();
        }
    }
    visit.close();
}

} // namespace wilds
