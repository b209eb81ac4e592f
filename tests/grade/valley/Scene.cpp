#include "valley/Scene.hpp"

#include <algorithm>
#include <map>

namespace grading {
namespace {

template <typename Item>
Item oneOf(std::initializer_list<Item> items) {
    return items.begin()[between(0, static_cast<int>(items.size()) - 1)];
}

int placeAlong(int length) {
    return std::clamp(oneOf({1, 2, length - 1, length, between(1, length), between(1, length)}), 1,
                      length);
}

Scene dealScene(int number) {
    const bool isLarge = number % 16 == 15;
    const int rows = isLarge ? oneOf({between(1, maxRows), maxRows}) : between(1, 7);
    const int cols = isLarge ? oneOf({between(1, maxCols), maxCols}) : between(1, 7);
    const auto anywhere = [&] { return Square{placeAlong(rows), placeAlong(cols)}; };
    Scene scene{rows, cols, anywhere()};
    scene.move = moves.at(static_cast<std::size_t>(between(0, 3)));
    for (int groups = between(1, 4); groups > 0; --groups) {
        const Square any = anywhere();
        const Square inLine = scene.move.step.row == 0 ? Square{scene.player.row, any.col}
                                                       : Square{any.row, scene.player.col};
        const Square at =
            oneOf({any, any, inLine, inLine, scene.stepFrom(scene.player, scene.move)});
        for (int count = oneOf({1, 1, 1, 2, between(3, 11)}); count > 0; --count) {
            const int place = between(0, static_cast<int>(scene.dinosaurs.size()));
            scene.dinosaurs.insert(scene.dinosaurs.begin() + place, at);
        }
    }
    scene.target = oneOf({anywhere(), scene.dinosaurs.front(), scene.dinosaurs.back()});
    if (number % 100 == 50) {
        scene.dinosaurs.resize(maxDinosaurs, anywhere());
    }
    return scene;
}

/// Whatever stood in that row or column is then in the next.
Scene withoutLine(Scene scene, int Scene::*length, int Square::*place, int line) {
    --(scene.*length);
    const auto close = [&](Square& at) {
        at.*place = std::min(at.*place - (at.*place > line ? 1 : 0), scene.*length);
    };
    std::for_each(scene.dinosaurs.begin(), scene.dinosaurs.end(), close);
    close(scene.player);
    close(scene.target);
    return scene;
}

std::vector<Scene> smallerThan(const Scene& scene) {
    std::vector<Scene> scenes;
    for (const Square at : scene.dinosaurs) {
        scenes.push_back(scene);
        scenes.back().remove(at);
    }
    for (int line = 1; line <= scene.rows && scene.rows > 1; ++line) {
        scenes.push_back(withoutLine(scene, &Scene::rows, &Square::row, line));
    }
    for (int line = 1; line <= scene.cols && scene.cols > 1; ++line) {
        scenes.push_back(withoutLine(scene, &Scene::cols, &Square::col, line));
    }
    return scenes;
}

std::optional<std::string> failureIn(const Scene& scene, const Check& check) {
    setScene("In this valley of " + std::to_string(scene.rows) + " by " +
             std::to_string(scene.cols) + ":\n" + indented(scene.board()));
    return failureOf([&] { check(scene); });
}

} // namespace

bool Scene::isInside(Square at) const {
    return at.row >= 1 && at.row <= rows && at.col >= 1 && at.col <= cols;
}

Square Scene::stepFrom(Square at, const Move& way) const {
    return isInside(way.from(at)) ? way.from(at) : at;
}

int Scene::countAt(Square at) const {
    return static_cast<int>(std::count(dinosaurs.begin(), dinosaurs.end(), at));
}

void Scene::remove(Square at) {
    if (countAt(at) > 0) {
        dinosaurs.erase(std::find(dinosaurs.begin(), dinosaurs.end(), at));
    }
}

std::string Scene::board() const {
    std::string text;
    for (int row = 1; row <= rows; ++row) {
        text += std::string(static_cast<std::size_t>(cols), '.') + '\n';
    }
    const auto symbolAt = [&](Square at) -> char& {
        return text[static_cast<std::size_t>((at.row - 1) * (cols + 1) + at.col - 1)];
    };
    for (const Square at : dinosaurs) {
        char& symbol = symbolAt(at);
        symbol = "D23456789"[std::min<std::size_t>(std::string(".D23456789").find(symbol), 8)];
    }
    symbolAt(player) = isCaught() ? '*' : '@';
    return text;
}

Valley Scene::build() const {
    const Valley valley = Valley::make(rows, cols);
    expect("addPlayer" + player.name(), valley.addPlayer(player.row, player.col), true);
    expect("whether player() is null after addPlayer", valley.player().object == nullptr, false);
    for (const Square at : dinosaurs) {
        if (!valley.addDinosaur(at.row, at.col)) {
            expect("addDinosaur" + at.name(), false, true);
        }
    }
    return valley;
}

void Scene::expectCounts(const Valley& valley, const std::string& when) const {
    expect("dinosaurCount()" + when, valley.dinosaurCount(), static_cast<int>(dinosaurs.size()));
    for (Square at{1, 1}; at.row <= rows; ++at.row) {
        for (at.col = 1; at.col <= cols; ++at.col) {
            if (const int count = valley.numDinosaursAt(at.row, at.col); count != countAt(at)) {
                expect("numDinosaursAt" + at.name() + when, count, countAt(at));
            }
        }
    }
}

void Scene::expectDinosaurs(const Valley& valley, const std::string& when) const {
    if (canCount()) {
        expectCounts(valley, when);
    }
}

bool areRead(const char* otherwise, const std::function<void(const Scene&, const Valley&)>& read) {
    for (int number = 0; number < 200; ++number) {
        const Scene scene = dealScene(number);
        Valley valley{};
        if (!scene.isCaught() && !failureOf([&] { valley = scene.build(); }) &&
            !isReliable(otherwise, [&] { read(scene, valley); })) {
            return false;
        }
    }
    return true;
}

bool canCount() {
    static const bool can =
        areRead("This is checked with dinosaurCount and numDinosaursAt, and one of them is wrong.",
                [](const Scene& scene, const Valley& valley) { scene.expectCounts(valley, ""); });
    return can;
}

void tryScene(Scene scene, const Check& check) {
    std::optional<std::string> why = failureIn(scene, check);
    if (!why) {
        return setScene("");
    }
    std::vector<Scene> smaller = smallerThan(scene);
    while (!smaller.empty()) {
        const Scene next = smaller.front();
        smaller.erase(smaller.begin());
        if (const std::optional<std::string> again = failureIn(next, check)) {
            scene = next;
            why = again;
            smaller = smallerThan(scene);
        }
    }
    failureIn(scene, [](const Scene& /*shown*/) {});
    fail(*why);
}

void tryScenes(const Check& check, int count) {
    std::multimap<std::size_t, Scene> bySize; // a crash cannot be shrunk, so the least come first
    for (int number = 0; number < count; ++number) {
        const Scene scene = dealScene(number);
        bySize.emplace(static_cast<std::size_t>(scene.rows + scene.cols) + scene.dinosaurs.size(),
                       scene);
    }
    for (const auto& [size, scene] : bySize) {
        tryScene(scene, check);
    }
}

void tryScenesApart(const Check& check, int count) {
    tryScenes(
        [&](const Scene& scene) {
            if (!scene.isCaught()) {
                check(scene);
            }
        },
        count);
}

} // namespace grading
