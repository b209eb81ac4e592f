#include "play/redeal.hpp"

#include "recording/playback.hpp"

namespace wilds {

Deal redealt(const GameEntry& game, Deal deal) {
    constexpr int mostTries = 100; // since somebody may have changed the rules' numbers
    const bool isGentle =
        game.huntingAnswer != nullptr &&
        game.variantOf(deal) == game.variantOf({game.name, game.gentle.parameters});
    const auto opensSafely = [&] {
        bool safe = false;
        lookAt({&game, deal}, 0, [&](const Question&, const View& view) {
            safe = game.huntingAnswer(view).has_value();
        });
        return safe;
    };
    deal.seed = freshSeed();
    for (int tries = 1; isGentle && tries < mostTries && !opensSafely(); ++tries) {
        deal.seed = freshSeed();
    }
    return deal;
}

} // namespace wilds
