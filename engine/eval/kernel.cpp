#include "eval/kernel.h"

#include "eval/kernel_parts.h"
#include "platform/cpu.h"

#include <cstdlib>

namespace shashki {

std::vector<Kernel> availableKernels() {
    std::vector<Kernel> kernels{{"portable", portable::evaluate}};
#if defined(__x86_64__)
    if (cpuHasSsse3())
        kernels.push_back({"ssse3", ssse3::evaluate});
    if (cpuHasAvx2())
        kernels.push_back({"avx2", avx2::evaluate});
    if (cpuHasAvx512())
        kernels.push_back({"avx512", avx512::evaluate});
#elif defined(__aarch64__)
    kernels.push_back({"neon", neon::evaluate});
#endif
    return kernels;
}

const Kernel& chosenKernel() {
    static const Kernel chosen = [] {
        const std::vector<Kernel> kernels = availableKernels();
        const char* wanted = std::getenv("SHASHKI_KERNEL");
        const auto named = std::ranges::find(kernels, wanted == nullptr ? "" : wanted, &Kernel::name);
        return named == kernels.end() ? kernels.back() : *named;
    }();
    return chosen;
}

} // namespace shashki
