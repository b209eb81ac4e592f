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
    void passOne(Student& one) {
        pass(one.name, one.id, one.timing, one.pieces, one.ownsId, one.key);
    }
    void passOne(Piece& piece) { pass(piece.path, piece.name, piece.serial); }
    void passOne(Toolchain& one) {
        pass(one.compiler, one.dialect, one.sources, one.built, one.sanitizing, one.checking,
             one.canFill, one.unchecked, one.wasSlow, one.lanes);
    }
    void passOne(Sheet& one) {
        pass(one.student, one.assignment, one.status, one.headline, one.results, one.notes,
             one.files, one.endings, one.work);
    }
    void passOne(Result& result) { pass(result.points, result.verdict); }
    void passOne(Verdict& one) { pass(one.kind, one.rule, one.state, one.why, one.doubt); }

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

    void passOne(double& points) {
        if (m_out != nullptr) {
            *m_out << std::setprecision(17) << points << '\n'; // enough to lose nothing
        } else {
            *m_in >> points;
        }
    }

    /// A whole number, a bool or an enum.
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

} // namespace

template <typename Value>
std::string packed(Value value) {
    std::ostringstream text;
    Parcel(text).pass(value);
    return text.str();
}

template <typename Value>
Value unpacked(const fs::path& file) {
    std::ifstream text(file, std::ios::binary);
    Value value;
    Parcel(text).pass(value);
    return value;
}

template std::string packed(Job);
template std::string packed(Sheet);
template std::string packed(Toolchain);
template Job unpacked(const fs::path&);
template Sheet unpacked(const fs::path&);
template Toolchain unpacked(const fs::path&);

} // namespace grader
