#pragma once

#include "core/View.hpp"
#include "dogforest/Sight.hpp"

namespace wilds::dogforest {

class ForestView final : public View {
public:
    explicit ForestView(const Sight& sight) : m_sight(sight) {}

    bool startling() const override { return m_sight.news.kind == News::Kind::trap; }

private:
    Sight m_sight;
};

} // namespace wilds::dogforest
