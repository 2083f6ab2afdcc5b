#pragma once

// What the processor that we run on can do.

namespace shashki {

/// AVX2 with FMA, BMI and POPCNT, which every processor that has the first also has.
bool cpuHasAvx2();

/// At least 1.
int cpuThreads();

} // namespace shashki
