#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace shashki {

/// Each fuzzer defines it.
void checkInput(std::string_view input);

template <typename Condition>
void require(const Condition& holds) {
    if (!holds)
        std::abort();
}

} // namespace shashki

#define SHASHKI_FUZZ_TARGET                                                                                  \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {                      \
        shashki::checkInput({reinterpret_cast<const char*>(data), size});                                    \
        return 0;                                                                                            \
    }
