#include "launcher/games.hpp"

namespace wilds {

const GameEntry* findGame(std::string_view name) {
    for (const GameEntry* game : games) {
        if (game->name == name) {
            return game;
        }
    }
    return nullptr;
}

std::vector<std::string> gameNames() {
    std::vector<std::string> names;
    names.reserve(games.size());
    for (const GameEntry* game : games) {
        names.emplace_back(game->name);
    }
    return names;
}

std::unique_ptr<Bot> makeBot(const GameEntry& game, BotKind kind) {
    switch (kind) {
    case BotKind::random:
        return std::make_unique<RandomBot>();
    case BotKind::careful:
        return game.makeCarefulBot();
    case BotKind::best:
        break;
    }
    return game.makeAdvisor();
}

} // namespace wilds
