// libFuzzer's entry point. The build says which parser it is for.

#include "fuzz/fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    WILDS_FUZZ({data, size});
    return 0;
}
