#pragma once

// Standard algorithms for a whole list at once. std::ranges has most of them, but Clang 14's own
// library, which older Macs have, does not.

#include <algorithm>
#include <functional>
#include <vector>

namespace wilds {

/// Null if no item passes the test.
template <typename List, typename Test>
auto* firstWhere(const List& list, Test test) {
    const auto found = std::find_if(list.begin(), list.end(), test);
    return found != list.end() ? &*found : nullptr;
}

template <typename List, typename Test>
bool anyOf(const List& list, Test test) {
    return std::any_of(list.begin(), list.end(), test);
}

template <typename List, typename Item>
bool contains(const List& list, const Item& item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

/// The items that are not among the others.
template <typename Item>
std::vector<Item> without(std::vector<Item> list, const std::vector<Item>& others) {
    std::erase_if(list, [&](const Item& item) { return contains(others, item); });
    return list;
}

/// The list must not be empty.
template <typename List>
auto largestOf(const List& list) {
    return *std::max_element(list.begin(), list.end());
}

/// The first of the items with the least key. The list must not be empty.
template <typename List, typename Key>
auto leastBy(const List& list, Key key) {
    return *std::min_element(list.begin(), list.end(),
                             [&](const auto& a, const auto& b) { return key(a) < key(b); });
}

/// Items with the same key keep their order.
template <typename List, typename Key>
void sortBy(List& list, Key key) {
    std::stable_sort(list.begin(), list.end(),
                     [&](const auto& a, const auto& b) { return key(a) < key(b); });
}

/// What a function or a member gives for each item.
template <typename List, typename Convert>
auto mapped(const List& list, Convert convert) {
    std::vector<std::decay_t<std::invoke_result_t<Convert, decltype(list[0])>>> results;
    results.reserve(list.size());
    for (const auto& item : list) {
        results.push_back(std::invoke(convert, item));
    }
    return results;
}

template <typename Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace wilds
