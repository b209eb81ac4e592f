#pragma once

#include "core/View.hpp"
#include "dinos/Field.hpp"

class Valley;

namespace wilds::dinos {

/// What the player did last.
struct Deed {
    Action action = Action::stand;
    std::optional<Position> target{}; ///< the square that a shot was aimed at
    bool hit = false;
    std::optional<Field> before{};          ///< the valley in which it was chosen
    std::optional<Position> attackedFrom{}; ///< where the dinosaur that caught the player had stood
};

/// Risks that differ by less than this are as good as the same.
inline constexpr double notableRisk = 0.01;

/// One paragraph, for the help.
std::string rulesOfATurn();

/// Such as "a 25% risk".
std::string riskInWords(double risk);

/// A line that lists those that are from 1 to 4 steps from the player.
std::string dinosaursAway(const Field& field, int steps);

/// Such as "shot left".
std::string inThePast(Action action);

/// Such as "Shoot left."
std::string asAdvice(Action action);

/// The symbol of a dart's way.
constexpr char trailOf(Direction way) {
    return way == Direction::up || way == Direction::down ? '|' : '-';
}

/// A window on a valley with a player. The valley must outlive it.
class ValleyView final : public View {
public:
    ValleyView(const Valley& valley, Deed deed) : m_valley(&valley), m_deed(deed) {}

    Field field() const;

    Frame frame() const override;
    std::string description() const override;
    Digest fingerprint() const override;
    int turn() const override;
    void addFacts(Json& json) const override;
    std::string misfortune() const override;

private:
    Position player() const;
    Line event() const;
    std::optional<Result> result() const;
    Line outlook() const;
    std::string epilogue() const;

    const Valley* m_valley;
    Deed m_deed;
};

} // namespace wilds::dinos
