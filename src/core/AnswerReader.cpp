#include "core/AnswerReader.hpp"

#include "core/text.hpp"

#include <istream>
#include <limits>
#include <map>

namespace wilds {
namespace {

using Kind = Reply::Kind;

std::optional<Kind> commandOf(std::string_view text) {
    const std::map<std::string_view, Kind> commands{{"?", Kind::help},    {"help", Kind::help},
                                                    {"hint", Kind::hint}, {"undo", Kind::undo},
                                                    {"hunt", Kind::hunt}, {"look", Kind::look}};
    return commands.contains(text) ? std::optional(commands.at(text)) : std::nullopt;
}

bool isRun(const Question& question, std::string_view text) {
    return question.style == Question::Style::run &&
           std::all_of(text.begin(), text.end(), [&](const char& letter) {
               return question.match({&letter, 1}).has_value();
           });
}

} // namespace

Reply AnswerReader::read(const Question& question) {
    if (question.style != Question::Style::run) {
        dropRun();
    }
    if (!m_run.empty()) {
        const std::string letter = m_run.substr(0, 1);
        m_run.erase(0, 1);
        return interpret(question, letter);
    }
    while (m_line.empty()) {
        if (const auto failure = readLine()) {
            return *failure;
        }
        if (m_line.empty() && question.ifEmpty) {
            return replyWith(*question.ifEmpty);
        }
    }
    std::string_view rest = m_line;
    const bool wholeLine = question.style == Question::Style::line;
    const Reply reply = interpret(question, wholeLine ? rest : takeWord(rest));
    if (wholeLine || reply.kind == Kind::refused || reply.kind == Kind::quit) {
        dropLine();
    } else {
        m_line.erase(0, m_line.size() - rest.size());
    }
    return reply;
}

std::vector<Reply> AnswerReader::withRestOfLine(Reply first, const Question& question) {
    std::vector<Reply> replies{first};
    while (!m_run.empty() || !m_line.empty()) {
        replies.push_back(read(question));
    }
    return replies;
}

void AnswerReader::dropLine() {
    m_line.clear();
    dropRun();
}

/// Fills m_line, or says why not.
std::optional<Reply> AnswerReader::readLine() {
    std::array<char, longestLine + 5> buffer; // with room for a BOM, a CR and the closing NUL
    m_in->getline(buffer.data(), static_cast<std::streamsize>(buffer.size()));
    const auto taken = static_cast<std::size_t>(m_in->gcount());
    if (taken == 0 || m_in->bad()) {
        return Reply{Kind::quit};
    }
    if (m_in->fail()) {
        m_in->clear();
        m_in->ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        return Reply{Kind::tooLong};
    }
    const std::string_view line = withoutBom({buffer.data(), m_in->eof() ? taken : taken - 1});
    if (line.size() > longestLine + (line.ends_with('\r') ? 1 : 0)) {
        return Reply{Kind::tooLong};
    }
    if (line.empty() && m_in->eof()) {
        return Reply{Kind::quit}; // an empty file with a BOM is still empty
    }
    m_typed = trimmed(line);
    m_line = lowered(m_typed);
    return std::nullopt;
}

Reply AnswerReader::interpret(const Question& question, std::string_view text) {
    if (const auto answer = question.match(text)) {
        return replyWith(*answer);
    }
    if (const auto found = m_abbreviations.find(text); found != m_abbreviations.end()) {
        text = found->second;
    }
    if (text == "q" || text == "quit") {
        return {Kind::quit};
    }
    if (const auto command = commandOf(text); command && m_commands == Commands::understood) {
        return {*command};
    }
    if (isRun(question, text)) {
        m_run = text.substr(1);
        return replyWith(*question.match(text.substr(0, 1)));
    }
    return question.otherwise ? replyWith(*question.otherwise) : Reply{Kind::refused};
}

} // namespace wilds
