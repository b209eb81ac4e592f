// A day's puzzles, and the run without end.

#include "cli/flags.hpp"
#include "cli/shell.hpp"
#include "commands/commands.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "play/Tutor.hpp"
#include "play/results.hpp"
#include "recording/Tries.hpp"

#include <set>

namespace wilds {
namespace {

std::string dotsOf(const Tries& tries, Look look) {
    std::string dots;
    for (int level = 1; level <= puzzleLevels; ++level) {
        const std::string_view decided =
            tries.at(level) == Try::solved ? look.pickFine("●", "#") : look.pickFine("○", "o");
        dots += tries.isDecided(level) ? decided : look.pick("·", ".");
    }
    return dots;
}

/// Such as "4 of 5  ●●●○●". A screen reader gets no dots.
std::string scoreOf(const Tries& tries, const Display& display) {
    const bool described = display.presentation == Presentation::described;
    return concat(tries.count(Try::solved), " of ", puzzleLevels,
                  described ? "" : "  " + dotsOf(tries, display.look));
}

std::string progressOf(const Tries& tries, const Display& display) {
    if (tries.decided() == puzzleLevels) {
        return "solved " + scoreOf(tries, display);
    }
    return tries.begun.empty() ? "not played yet"
                               : concat("begun; go on with number ", tries.decided() + 1);
}

/// All the puzzles from when the player comes to them until they leave.
class Visit {
public:
    Visit(const Context& context, const GameEntry& game, Day day)
        : m_context(&context), m_game(&game), m_day(day), m_tutor(context.display, game) {}

    /// A pipe always starts afresh, so that its output depends on nothing stored.
    void recallTries() {
        if (m_context->request.onTerminal) {
            keepingTries([&] { return loadTries(m_day); });
        }
    }

    /// Those that are still open. False if the player leaves first.
    bool playDay() {
        Seed seed = dailySeed(m_day);
        for (int level = 1; level <= puzzleLevels; ++level) {
            seed = nextSeed(seed);
            if (m_tries.isDecided(level)) {
                continue;
            }
            const std::vector<Fact> status{{"Daily", dateOf(m_day)},
                                           {"So far", dotsOf(m_tries, m_context->display.look)}};
            if (!pose(
                    m_game->dealPuzzle(seed, level),
                    {"Puzzle", concat(level, " of ", puzzleLevels)}, status, m_tries.at(level),
                    [&](Try result) { store(level, result); }, Run::daily)) {
                return false;
            }
        }
        return true;
    }

    /// The level rises with each puzzle that is solved at the first try, and falls with each other.
    void playEndless() {
        const Request& request = m_context->request;
        const Seed first = request.seed && !request.day ? *request.seed : freshSeed();
        m_parting.tip =
            concat("For the same run again: ", request.hasPerson() ? folderOfPrograms(request) : "",
                   "wilds puzzles --seed ", first);
        Seed seed = first;
        for (int number = 1, level = 1, solved = 0;; ++number) {
            seed = nextSeed(seed);
            Try last = Try::none;
            const std::vector<Fact> status{{"Seed", concat(first)}, {"Solved", concat(solved)}};
            if (!pose(
                    m_game->dealPuzzle(seed, level),
                    {"Puzzle", concat(number, ", at level ", level)}, status, last,
                    [&](Try result) { last = result; }, Run::endless)) {
                return;
            }
            solved += last == Try::solved ? 1 : 0;
            level = std::clamp(level + (last == Try::solved ? 1 : -1), 1, puzzleLevels);
        }
    }

    /// The day's result, and the way on to more.
    void offerMore() {
        for (bool staying = true; staying;) {
            Menu menu{capitalized(m_game->place) + " puzzles", inWords(m_day)};
            if (m_tries.decided() < puzzleLevels) {
                menu.addNumbered({"daily", "The day's five",
                                  progressOf(m_tries, m_context->display),
                                  [&] { staying = playDay(); }});
            }
            menu.addNumbered({"endless", "Without end", "they get harder while you are right", [&] {
                                  playEndless();
                                  staying = false;
                              }});
            menu.notice = lineToShare();
            staying = offer(menu, m_context->display) && staying;
        }
    }

    /// The last call.
    void close() {
        m_parting.share = lineToShare();
        m_context->output.close(*m_context->display.consoleFor(*m_game), m_parting);
    }

private:
    enum class Run : std::uint8_t { daily, endless };

    bool isSaving() const { return m_context->request.savesGames() && m_parting.trouble.empty(); }

    /// `onTry` hears how the first try is going, until that is decided. False if the player leaves.
    bool pose(Puzzle puzzle, const Fact& place, const std::vector<Fact>& status, Try sofar,
              const std::function<void(Try)>& onTry, Run run) {
        if (m_taught.insert(puzzle.teaching).second) {
            puzzle.riddles[0].task += "\n\n" + puzzle.teaching;
        }
        const std::size_t last = puzzle.riddles.size() - 1;
        for (std::size_t stage = sofar == Try::halfway ? last : 0; stage <= last; ++stage) {
            puzzle.riddles[stage].position.frame.status = status;
            const auto note = [&](bool right) {
                const Try ifRight = stage == last ? Try::solved : Try::halfway;
                sofar = right ? ifRight : Try::missed;
                onTry(sofar);
            };
            const bool counts =
                run == Run::daily && isSaving() && timingOf(timestamp(), m_day) != Timing::early;
            if (!m_tutor.pose(puzzle.riddles[stage], place,
                              sofar == Try::missed ? FirstTry() : FirstTry{note, counts})) {
                return false;
            }
        }
        return true;
    }

    void store(int level, Try result) {
        m_tries.add(level, result, timestamp());
        if (isSaving()) {
            keepingTries([&] { return storeTry(m_day, level, result); });
        }
        if (!isSaving()) { // which that may have changed
            m_storage = Storage::notSaved;
        }
    }

    /// If the file fails, the puzzles go on without it.
    void keepingTries(const std::function<Tries()>& useFile) {
        try {
            m_tries = useFile();
        } catch (const std::runtime_error& error) {
            m_parting.trouble = "Your tries are not saved: " + printable(error.what());
            m_tutor.warn(m_parting.trouble);
        }
    }

    /// Empty until every puzzle is decided.
    std::string lineToShare() const {
        if (m_tries.decided() < puzzleLevels) {
            return "";
        }
        return concat("Wilds puzzles ", dateOf(m_day), ": ", scoreOf(m_tries, m_context->display),
                      circumstancesOf(m_tries.begun, m_day, m_storage));
    }

    const Context* m_context;
    const GameEntry* m_game;
    Day m_day;
    Tutor m_tutor;
    Tries m_tries;
    Storage m_storage = Storage::saved;
    std::set<std::string> m_taught;
    Parting m_parting;
};

} // namespace

void offerPuzzles(const Context& context, const GameEntry& game, Day day) {
    Visit visit(context, game, day);
    visit.recallTries();
    visit.offerMore();
    visit.close();
}

Menu::Item puzzlesItem(const Context& context, const GameEntry& game, const TriesByDay& tries,
                       Day day) {
    Menu::Item item{"today-puzzles", "Today's puzzles", "",
                    [&context, &game, day] { offerPuzzles(context, game, day); }};
    const bool recalled = context.request.onTerminal;
    if (recalled && tries.damaged.contains(day)) {
        item.detail = "your tries cannot be saved"; // choosing it says why
        return item;
    }
    const Tries those = recalled && tries.sound.contains(day) ? tries.sound.at(day) : Tries();
    item.detail = progressOf(those, context.display);
    item.isPending = those.decided() < puzzleLevels;
    return item;
}

void runPuzzles(const Context& context) {
    const Request& request = context.request;
    const auto games = context.games();
    const GameEntry* game =
        firstWhere(games, [](const GameEntry& one) { return one.dealPuzzle != nullptr; });
    if (game == nullptr) {
        throw std::runtime_error("there are no puzzles with these rules");
    }
    Visit visit(context, *game, request.day.value_or(today(Calendar::local)));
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
