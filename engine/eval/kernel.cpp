#include "eval/kernel.h"

#include "eval/kernel_parts.h"
#include "platform/cpu.h"

#include <cstdlib>

namespace shashki {

std::vector<Kernel> availableKernels() {
    std::vector<Kernel> kernels{{"portable", evaluatePortable}};
#if defined(__x86_64__)
    if (cpuHasAvx2())
        kernels.push_back({"avx2", evaluateAvx2});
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
