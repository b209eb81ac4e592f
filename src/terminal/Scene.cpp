#include "terminal/Scene.hpp"

#include "core/layout.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"

#include <utility>

namespace wilds {
namespace {

/// The message, and under it the prompt. Only a long typed line is cut, and shows its end.
void drawFooter(Canvas& canvas, Bounds footer, std::string_view message, const Scene& scene) {
    const auto room = indexOf(footer.rows() - 1);
    std::vector<std::string> lines = wrapped(message, footer.cols());
    if (lines.size() > room && room > 0) {
        lines[room - 1] = clipped(lines[room - 1] + ' ' + lines[room], footer.cols());
    }
    lines.resize(std::min(std::max<std::size_t>(lines.size(), 1), room));
    Position at = footer.first;
    for (const std::string& line : lines) {
        canvas.put(at, line, Role::strong);
        ++at.row;
    }
    const int width = footer.cols() - 1;
    const std::string prompt = firstFitting(scene.prompts, width - columnsOf(scene.typed));
    canvas.cursor = canvas.put(at, tailOf(prompt + scene.typed, width));
}

/// Without a panel, the message line says what matters most of it.
std::string panelInBrief(const Scene& scene) {
    const Frame& frame = *scene.frame;
    const bool opening = frame.turn == 0 && scene.aside.empty();
    std::vector<std::string> parts{scene.message, opening ? scene.goal : "", frame.outlook.text};
    for (const Line& line : scene.aside) {
        parts.push_back(replaced(line.text, "\n", " "));
    }
    if (!frame.status.empty()) {
        parts.push_back(
            concat(frame.status[0].label, ' ', frame.status[0].value, scene.caveat, '.'));
    }
    parts.push_back(scene.warning);
    parts.push_back(scene.aside.empty() ? frame.event.text : "");
    std::erase(parts, "");
    return joined(parts, " ");
}

} // namespace

bool drawBody(Canvas& canvas, const Layout& layout, const Scene& scene) {
    drawBoard(canvas, marked(*scene.frame, scene.marks), layout, scene.flash);
    return layout.panel.cols > 0 && drawPanel(canvas, layout, scene);
}

Canvas drawScene(Scene scene, WindowSize window, Look look) {
    if (!scene.frame) {
        const WindowSize page = pageSizeIn(window);
        Canvas canvas(page, look);
        const int row = drawLines(canvas, scene.backdrop.title,
                                  wrapped(scene.backdrop.text, textWidthIn(window)));
        const Position first{std::max(std::min(row, page.rows - 2), 0), 0};
        append(scene.prompts, scene.keyPrompts);
        drawFooter(canvas, {first, {page.rows - 1, page.cols - 1}}, scene.message, scene);
        return canvas;
    }
    const Layout layout = layOut(scene.frame->bounds, window, look);
    const bool hasPanel = layout.panel.cols > 0;
    const bool messageFits =
        std::ssize(wrapped(scene.message, layout.footer.cols())) < layout.footer.rows();
    if (hasPanel && !messageFits) {
        scene.aside.insert(scene.aside.begin(), {std::exchange(scene.message, {}), Role::strong});
    }
    Canvas canvas(layout.used, look);
    if (drawBody(canvas, layout, scene) && !scene.keyPrompts.empty()) {
        scene.keyPrompts = {"> "};
    }
    append(scene.prompts, scene.keyPrompts);
    drawFooter(canvas, layout.footer, hasPanel ? scene.message : panelInBrief(scene), scene);
    return canvas;
}

WindowSize SceneWidget::needs(WindowSize window) const {
    return m_scene.frame ? windowFor(m_scene.frame->bounds, window) : Widget::needs(window);
}

std::optional<std::chrono::milliseconds> SceneWidget::patience() const {
    constexpr std::chrono::milliseconds moment{130};
    return m_scene.flash != Flash::none ? std::optional(moment) : std::nullopt;
}

Flow SceneWidget::tick() {
    m_scene.flash = m_scene.flash == Flash::burst ? Flash::spot : Flash::none;
    return Flow::stay;
}

int drawLines(Canvas& canvas, std::string_view title, std::span<const std::string> lines) {
    const WindowSize window = canvas.size();
    const int height = std::min(static_cast<int>(lines.size()) + 2, window.rows - 1);
    if (height > 2) {
        drawBox(canvas, {{0, 0}, {height - 1, window.cols - 1}}, true, Role::faint);
        canvas.put({0, 2}, clipped(' ' + std::string(title) + ' ', window.cols - 4), Role::strong);
    }
    for (int row = 1; row < height - 1; ++row) {
        canvas.put({row, 2}, lines[indexOf(row - 1)]);
    }
    return height;
}

std::vector<std::string> promptsNaming(const std::vector<HelpRow>& controls) {
    const auto firstWord = [](const std::string& text) {
        return text.substr(0, text.find_first_of(" ,"));
    };
    std::string full;
    std::string brief;
    std::string keys;
    for (const HelpRow& control : controls) {
        const char* gap = full.empty() ? "" : "  ";
        full += gap + control.name + ": " + control.meaning;
        brief += gap + firstWord(control.name) + ": " + firstWord(control.meaning);
        keys += firstWord(control.name) + ' ';
    }
    return {full + " > ", brief + " > ", keys + "> ", "> "};
}

} // namespace wilds
