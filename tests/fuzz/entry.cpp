// libFuzzer's entry point. Without libFuzzer, a main that tries each file of a folder.

#include "fuzz/fuzz.hpp"
#include "support/Folder.hpp"

#ifdef WILDS_LIBFUZZER

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    tryInput({data, size});
    return 0;
}

#else

int main(int argc, char** argv) {
    insist(argc == 2 && !std::filesystem::is_empty(argv[1]), "give a folder of inputs");
    for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
        tryInput(wilds::test::contentsOf(entry.path()));
    }
}

#endif
