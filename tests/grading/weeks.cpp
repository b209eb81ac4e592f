// Random weeks of grading, with made-up marks in place of a compiler's.

#include "grader/delivery.hpp"
#include "grading/support.hpp"

#include <random>

using namespace grader;
using namespace grader::test;

namespace {

const Words handIns{"2024.001.cpp", "2024.002.cpp", "Ann Lee.cpp",   "Ann Lee .cpp",
                    "007.cpp",      "7.cpp",        "mar23.cpp",     "=x.cpp",
                    "bo.cpp",       "bo.cc",        "cy_1_10_a.cpp", "Cy_2_11_a.cpp"};

/// The test tells whose a row is by its `endings`, which here are the name of the student's file.
class Week {
public:
    explicit Week(unsigned seed) : m_dice(seed) {
        handIn();
        runClass();
    }

    void passAnHour() {
        switch (roll(8)) {
        case 0:
        case 1:
            return handIn();
        case 2:
            return useSpreadsheet();
        case 3: // the table stays open in a spreadsheet during a run, and is then saved
            return saveStaleCopy();
        case 4: // it is stopped between the table and the feedback
            return run([] {}, Stop::afterTable);
        case 5:
            return run([] {}, Stop::beforeTable);
        case 6:
            return run([this] { useSpreadsheet(); }, Stop::never);
        default:
            return moveTheTableAlone();
        }
    }

    void runClass() {
        run([] {}, Stop::never);
    }

    void check() const {
        std::multiset<std::string> files;
        for (const Row& row : parseTable(readText("out/grades.csv")).rows) {
            const std::string& file = row.at("endings");
            const bool isTyped = m_typed.count(file) > 0;
            const std::string ours = m_work.at(file) > 0 ? std::to_string(m_work.at(file)) : "";
            const std::string mark = isTyped ? m_typed.at(file) : ours;
            INFO(file << " in\n" << readText("out/grades.csv"));
            REQUIRE(row.at("points") == mark);
            REQUIRE(row.at("grader_points") == ours);
            REQUIRE(contains(row.at("marked_by"), "teacher") == isTyped);
            const std::string& name = m_names.at(file);
            const Words lines = linesOf(readText("out" / pathOf(name) / "feedback.txt"));
            REQUIRE(
                lines.at(0).ends_with(mark.empty() ? ": needs a look." : ": " + mark + " of 10."));
            REQUIRE(lines.at(1) == "The game " + file + '.');
            files.insert(file);
        }
        REQUIRE(files.size() == m_work.size());
        REQUIRE(std::set(files.begin(), files.end()).size() == m_work.size());
    }

private:
    enum class Stop { beforeTable, afterTable, never };

    std::size_t roll(std::size_t sides) { return m_dice() % sides; }

    void handIn() {
        for (int count = 0; count < 3; ++count) {
            const std::string& file = handIns[roll(handIns.size())];
            m_work[file] = roll(4);
            writeText(fs::path("class") / file, "text");
        }
    }

    template <typename Event>
    void run(Event meanwhile, Stop stop) {
        Gradebook gradebook("out");
        std::vector<Sheet> sheets;
        for (const Student& student : rosterOf("class", "out", gradebook.keys()).students) {
            const std::string file = textOf(student.pieces[0].path.filename());
            const auto mark = static_cast<double>(m_work.at(file));
            sheets.push_back(
                sheetFor(student, mark > 0 ? std::optional(mark) : std::nullopt, figure(mark)));
            sheets.back().endings = file;
            m_names[file] = student.name;
        }
        meanwhile();
        if (stop == Stop::beforeTable) {
            writeText("out/grades.csv.new", "assignment,stu");
            return;
        }
        gradebook.enter(sheets);
        if (stop == Stop::never) {
            REQUIRE(deliver(sheets, gradebook, "out").empty());
        }
    }

    /// Types a mark or takes one back, spoils a name and an id, sorts, and saves.
    void useSpreadsheet() {
        Table table = parseTable(readText("out/grades.csv"));
        Row& marked = table.rows[roll(table.rows.size())];
        const std::string typed = Words{"", "1", "2", "2.5"}.at(roll(4));
        if (typed.empty()) {
            m_typed.erase(marked["endings"]);
        } else {
            m_typed[marked["endings"]] = typed;
            // Nothing else would show that the teacher has typed the grader's own mark.
            marked["marked_by"] =
                typed == marked["grader_points"] ? "teacher" : marked["marked_by"];
        }
        marked["points"] = roll(2) == 0 ? replaced(typed, ".", ",") : typed;

        Row& spoiled = table.rows[roll(table.rows.size())];
        spoiled["student"] = Words{"7", "23-Mar", "2024", "#NAME?", "bo", ""}.at(roll(6));
        spoiled["id"] = "1E+00";
        std::swap(table.rows[0], table.rows[roll(table.rows.size())]);
        writeText("out/grades.csv", replaced(csvOf(table), "\n", "\r\n"));
    }

    void saveStaleCopy() {
        const std::string open = readBytes("out/grades.csv");
        handIn();
        runClass();
        writeText("out/grades.csv", open);
        useSpreadsheet();
    }

    static void moveTheTableAlone() {
        const std::string table = readBytes("out/grades.csv");
        fs::remove_all("out");
        writeText("out/grades.csv", table);
    }

    std::mt19937 m_dice;
    std::map<std::string, std::size_t> m_work; ///< the mark that each file earns, or 0 for none
    std::map<std::string, std::string> m_typed;
    std::map<std::string, std::string> m_names;
};

} // namespace

TEST_CASE("After any week each student has one row, with the typed mark or else the grader's") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        INFO("Week " << seed);
        const Desk desk;
        Week week(seed);
        for (int hour = 0; hour < 10; ++hour) {
            week.passAnHour();
        }
        week.runClass();
        week.check();
    }
}
