#pragma once

#include "platform/files.hpp"
#include "recording/Recording.hpp"

#include <functional>
#include <memory>

namespace wilds {

/// Where new games are recorded.
struct Destination {
    enum class Kind : std::uint8_t { nowhere, stateFolder, file };

    Kind kind = Kind::nowhere;
    std::filesystem::path file{}; ///< for the first game; later ones get numbered files beside it
};

/// The right to go on writing a saved game.
struct WriteAccess {
    std::unique_ptr<platform::LockedFile> file{}; ///< null if the game is not to be recorded
    std::string obstacle{};                       ///< why not, if that was not the player's wish
    std::optional<Order> order{};                 ///< its new place among the saved games
};

/// Writes games down as they go, each line at once. If that fails, it says so once and stops.
class Recorder {
public:
    using Complain = std::function<void(const std::string&)>;

    Recorder(Destination destination, Complain complain)
        : m_destination(std::move(destination)), m_complain(std::move(complain)) {}

    /// A new game. Its file is made at the first answer, or in the state folder at the first help.
    void begin(const Deal& deal, const Credit& statedByDeal);
    /// Leaves the game that was just begun unrecorded.
    void skip() { m_active = false; }

    /// Goes on with a game whose file the caller has locked.
    void adopt(const Recording& recording, WriteAccess access);

    /// Whether new games join the user's saved games.
    bool usesStateFolder() const { return m_destination.kind == Destination::Kind::stateFolder; }
    /// Whether the present game is being recorded, or will be.
    bool active() const { return m_active; }
    /// That of the present game. Empty until it has one.
    const std::filesystem::path& file() const { return m_path; }

    void answer(std::string_view name, StateCheck state);
    void undo(std::size_t answers);
    /// Writes down whatever of it the file does not say yet.
    void mark(const Credit& credit);
    void finish(const Outcome& outcome);

    /// Call when the player leaves. Returns the file that holds all of the present game, if one
    /// does.
    std::optional<std::filesystem::path> leave();

private:
    void open();
    void stayLatest();
    void countAnswer();
    void write(const std::string& line);
    void create();
    void reorder(Order order);
    void stopFor(const std::system_error& error);
    void stop(const std::string& cause);

    Destination m_destination;
    Complain m_complain;
    bool m_active = false;

    int m_lastNumber = 0;
    Deal m_deal;
    Order m_order = 0;
    std::filesystem::path m_path;
    std::unique_ptr<platform::LockedFile> m_file;
    std::optional<std::size_t> m_cutAt; ///< where a torn line starts
    std::string m_unwritten;
    LineComposer m_composer;
    std::size_t m_answers = 0;
    Credit m_marked;
};

} // namespace wilds
