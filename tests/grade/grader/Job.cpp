#include "grader/Job.hpp"

#include <fstream>
#include <iomanip>
#include <sstream>

namespace grader {
namespace {

/// It either writes fields or reads them, so that each type lists its own only once.
class Parcel {
public:
    explicit Parcel(std::ostream& out) : m_out(&out) {}
    explicit Parcel(std::istream& in) : m_in(&in) {}

    template <typename... Fields>
    void pass(Fields&... fields) {
        (passOne(fields), ...);
    }

private:
    void passOne(Job& job) { pass(job.student, job.toolchain, job.pointsTable); }
    void passOne(Student& one) { pass(one.name, one.id, one.timing, one.pieces); }
    void passOne(Piece& piece) { pass(piece.path, piece.name, piece.serial); }
    void passOne(Toolchain& one) {
        pass(one.compiler, one.dialect, one.sources, one.built, one.sanitizing, one.checking,
             one.canFill, one.unchecked, one.lanes);
    }
    void passOne(Summary& one) {
        pass(one.assignment, one.status, one.mark, one.row, one.failedRules, one.givenRules,
             one.feedback, one.results);
    }

    void passOne(std::string& text) {
        if (m_out != nullptr) {
            *m_out << std::quoted(text) << '\n';
        } else {
            *m_in >> std::quoted(text);
        }
    }

    void passOne(fs::path& path) {
        std::string text = textOf(path);
        pass(text);
        path = pathOf(text);
    }

    /// A number, a bool or an enum.
    template <typename Number>
    void passOne(Number& number) {
        std::string text = std::to_string(static_cast<long long>(number));
        pass(text);
        number = static_cast<Number>(std::stoll(text));
    }

    template <typename Item>
    void passOne(std::vector<Item>& items) {
        std::size_t count = items.size();
        pass(count);
        items.resize(count);
        for (Item& item : items) {
            pass(item);
        }
    }

    void passOne(Row& row) {
        std::vector<std::pair<std::string, std::string>> cells(row.begin(), row.end());
        pass(cells);
        row = {cells.begin(), cells.end()};
    }
    void passOne(std::pair<std::string, std::string>& cell) { pass(cell.first, cell.second); }

    template <typename Item>
    void passOne(std::optional<Item>& item) {
        bool isThere = item.has_value();
        Item value = item.value_or(Item());
        pass(isThere, value);
        item = isThere ? std::optional(value) : std::nullopt;
    }

    std::ostream* m_out = nullptr;
    std::istream* m_in = nullptr;
};

template <typename Value>
std::string pack(Value& value) {
    std::ostringstream text;
    Parcel(text).pass(value);
    return text.str();
}

template <typename Value>
Value unpack(const fs::path& file) {
    std::ifstream text(file, std::ios::binary);
    Value value;
    Parcel(text).pass(value);
    return value;
}

} // namespace

std::string packed(Job job) {
    return pack(job);
}

std::string packed(Summary summary) {
    return pack(summary);
}

std::string packed(Toolchain toolchain) {
    return pack(toolchain);
}

Job jobIn(const fs::path& file) {
    return unpack<Job>(file);
}

Summary summaryIn(const fs::path& file) {
    return unpack<Summary>(file);
}

Toolchain toolchainIn(const fs::path& file) {
    return unpack<Toolchain>(file);
}

} // namespace grader
