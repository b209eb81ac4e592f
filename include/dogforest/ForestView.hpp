#pragma once

#include "core/View.hpp"
#include "dogforest/Sight.hpp"

namespace wilds::dogforest {

class ForestView final : public View {
public:
    /// `name` must outlive the view.
    ForestView(const Sight& sight, std::string_view name) : m_sight(sight), m_name(name) {}

    const Sight& sight() const { return m_sight; }

    Frame frame() const override;
    std::string description() const override;
    Digest fingerprint() const override;
    int turn() const override { return m_sight.moves; }
    void addFacts(Json& json) const override;
    std::string misfortune() const override;
    bool startling() const override { return m_sight.news.kind == News::Kind::trap; }

private:
    Sight m_sight;
    std::string_view m_name;
};

} // namespace wilds::dogforest
