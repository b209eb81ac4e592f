#include "platform/Child.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

#include <thread>

using namespace wilds::test;

TEST_CASE("A link, a first word and the menu start the same game") {
    const std::string direct = run({{"dinos", "--seed", "5"}}, "su\n").out;
    CHECK(run({{"wilds", "dinos", "--seed", "5"}}, "su\n").out == direct);
    CHECK(run({{"wilds", "--seed", "5"}}, "1\nsu\n").out.ends_with(direct));
    CHECK(run({{"wilds"}}, "chess\n DogForest\n").out.ends_with("Thanks for playing!\n"));
    CHECK(run({{"wilds"}}).status == 0);
}

TEST_CASE("Unseeded games differ") {
    CHECK(run({{"dinos"}}).out != run({{"dinos"}}).out);
}

TEST_CASE("The screen is cleared with ANSI codes unless TERM is unset or dumb") {
    const std::vector<std::string> command{"dinos", "--rows=1", "--cols=1", "--dinos=0"};
    CHECK(run({command, {{"TERM", "xterm"}}}).out.starts_with("\x1B[2J\x1B[H@\n"));
    CHECK(run({command, {{"TERM", "dumb"}}}).out.starts_with("\n@\n"));
    CHECK(run({{"/usr/bin/env", "-i", WILDS_BUILD_DIR "/dinos"}}).out.starts_with("\n"));
    const std::string forest = run({{"dogforest", "--level=e"}, {{"TERM", "xterm"}}}, "l l").out;
    CHECK(occurrences(forest, "\x1B[2J\x1B[Hfluffy has strength 50.\n") == 3);
    CHECK(occurrences(forest, "\x1B[2J") == 3);
}

TEST_CASE("A wrong command line exits 2 with one line") {
    const Finished result = run({{"dinos", "--rows", "99"}});
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK(result.err == "dinos: --rows takes a whole number from 1 to 20, not '99'\n");
}

TEST_CASE("Help and version go to standard output") {
    CHECK(run({{"dogforest", "-h"}}).out.starts_with("Usage: dogforest"));
    CHECK(run({{"wilds", "--version"}}).out == "wilds " WILDS_VERSION "\n");
}

TEST_CASE("A closed or unread standard output stops the program") {
    for (const auto output : {Launch::Output::closed, Launch::Output::unread}) {
        for (const char* program : {"dinos", "dogforest", "wilds"}) {
            const Finished result =
                run({.command = {program}, .output = output}, repeated("x\n", 500000));
            CHECK(result.status == 1);
            CHECK(result.err == std::string(program) + ": cannot write to standard output\n");
        }
    }
}

TEST_CASE("Games that ask nothing stop when their output is no longer read") {
    const Finished result = run({.command = wordsOf("dinos --json --dinos 0 --games 1000000000"),
                                 .output = Launch::Output::unread});
    CHECK(result.status == 1);
    CHECK(result.err == "dinos: cannot write to standard output\n");
}

TEST_CASE("A JSON bot that makes no move in 1000 lines is stopped") {
    const Launch launch{wordsOf("dinos --json --dinos 1 --seed 1")};
    for (const char* line : {"north\n", "look\n", "undo\n"}) {
        const Finished result = run(launch, repeated(line, 2000));
        CHECK(result.status == 1);
        CHECK(occurrences(result.out, R"("type": "ask")") == 1000);
        CHECK(result.err.starts_with("dinos: 1000 lines in a row were refused or made no move."));
    }
    CHECK(run(launch, repeated(repeated("north\n", 999) + "stand\n", 2)).status == 0);
}

TEST_CASE("Streams that were left non-blocking are waited for") {
    const std::string input = repeated("l", 1000) + "\nq\n"; // far more output than a pipe holds
    for (const std::string style : {"--plain", "--describe"}) {
        const auto command = wordsOf("dogforest --level e --seed 1 " + style);
        Child child({.command = command, .nonBlocking = true});
        child.await("Move (");
        child.settle(std::chrono::milliseconds{100});
        child.send(input);
        std::this_thread::sleep_for(std::chrono::milliseconds{200});
        CHECK(child.finish().out == run({command}, input).out);
    }
}

TEST_CASE("A 100 MB line is refused in constant memory") {
    Child child({{"dinos", "--seed", "1"}});
    child.await("nothing): ");
    const auto before = child.measure("status", "VmHWM:");
    if (!before) {
        WARN("Skipped here: there is no /proc to measure memory with");
        return;
    }
    const std::string megabyte(1'000'000, 'u');
    for (int sent = 0; sent < 100; ++sent) {
        child.send(megabyte);
    }
    child.send("\n");
    child.await("\a\n");
    CHECK(child.measure("status", "VmHWM:").value() - *before < 2048);
    const Finished result = child.finish();
    CHECK(result.status == 0);
    CHECK(result.err.starts_with("That line is over 4096 bytes."));
}
