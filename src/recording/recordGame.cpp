#include "recording/recordGame.hpp"

#include "core/Referee.hpp"
#include "recording/Recorder.hpp"
#include "recording/VerifiedGame.hpp"

namespace wilds {
namespace {

class RecordingReferee final : public Referee {
public:
    RecordingReferee(Bot& bot, Recorder& recorder) : Referee(bot), m_recorder(&recorder) {}

    void begin(const Deal& dealt) override {
        // A program may give its dog a name that the command line, and so a recording, would
        // refuse.
        Deal deal = dealt;
        std::erase_if(deal.parameters,
                      [](const DealParameter& parameter) { return parameter.isLabel; });
        deal.bot = customBot;
        m_recorder->begin(deal, {});
    }

    Reply ask(const Question& question, const View* view) override {
        const Reply reply = Referee::ask(question, view);
        if (reply.kind == Reply::Kind::answer && view != nullptr) {
            m_recorder->answer(question.nameOf(reply.answer), stateCheckOf(*view));
        }
        return reply;
    }

    void finish(const Outcome& outcome, const View& /*view*/) override {
        m_recorder->finish(outcome);
    }

private:
    Recorder* m_recorder;
};

} // namespace

std::string recordGame(const Trial& trial, Seed seed, const std::string& file) {
    Recorder recorder({Destination::Kind::file, platform::pathFrom(file)},
                      [](const std::string& cause) { throw std::runtime_error(cause); });
    const std::unique_ptr<Bot> bot = trial.makeBot();
    RecordingReferee(*bot, recorder).play(trial.play, seed);
    return platform::textOf(recorder.leave().value_or(std::filesystem::path()));
}

} // namespace wilds
