#include "commands/commands.hpp"
#include "recording/shelf.hpp"

#include <iostream>
#include <map>
#include <tuple>

namespace wilds {
namespace {

struct Score {
    std::string date;
    Outcome outcome;
    const std::filesystem::path* file;
};

struct Table {
    const GameEntry* game = nullptr;
    std::vector<Score> scores;
};

std::string headingOf(const Summary& summary) {
    return summary.entry->variantOf(summary.deal) + summary.entry->aidsOf(summary.deal) +
           (summary.assisted ? ", assisted" : "");
}

/// Games begun in the same second have numbered files, and a higher number is no shorter.
bool isEarlier(const Score& a, const Score& b) {
    const auto key = [](const Score& score) {
        return std::tuple<const std::string&, std::size_t, const std::filesystem::path&>(
            score.date, score.file->native().size(), *score.file);
    };
    return key(a) < key(b);
}

bool isBetter(const Score& a, const Score& b) {
    return std::tie(b.outcome.left, a.outcome.turns) < std::tie(a.outcome.left, b.outcome.turns);
}

void print(const std::string& heading, Table& table) {
    constexpr std::size_t bestShown = 3;
    std::sort(table.scores.begin(), table.scores.end(), isEarlier);
    std::vector<Score> wins;
    int streak = 0;
    int longest = 0;
    for (const Score& score : table.scores) {
        streak = score.outcome.won ? streak + 1 : 0;
        longest = std::max(longest, streak);
        if (score.outcome.won) {
            wins.push_back(score);
        }
    }
    std::cout << heading << "\n  played " << table.scores.size() << ", won " << wins.size()
              << ", streak " << streak << ", longest streak " << longest << '\n';
    std::stable_sort(wins.begin(), wins.end(), isBetter);
    for (std::size_t place = 0; place < std::min(wins.size(), bestShown); ++place) {
        std::cout << "  " << place + 1 << ". " << table.game->resultOf(wins[place].outcome)
                  << "\n     " << nameOf(*wins[place].file) << '\n';
    }
}

} // namespace

void runScores(const Request& request) {
    const std::vector<std::filesystem::path> files = savedFiles();
    std::map<std::string, Table> tables;
    for (const std::filesystem::path& file : files) {
        try {
            Summary summary = summarize(readRecordingText(file), request.program->games);
            if (summary.outcome && summary.deal.find("bot") == nullptr) {
                Table& table = tables[headingOf(summary)];
                table.scores.push_back({std::move(summary.date), *summary.outcome, &file});
                table.game = summary.entry;
            }
        } catch (const std::runtime_error& error) {
            std::cerr << "Skipped " + nameOf(file) + ": " + error.what() + '\n';
        }
    }
    if (tables.empty()) {
        std::cout << "There is no finished game yet.\n";
    }
    std::string_view gap;
    for (auto& [heading, table] : tables) {
        std::cout << std::exchange(gap, "\n");
        print(heading, table);
    }
}

} // namespace wilds
