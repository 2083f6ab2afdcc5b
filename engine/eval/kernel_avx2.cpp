// The network in AVX2. Only the functions marked here use it, so the program runs on any x86-64.

#include "eval/kernel_parts.h"

#if defined(__x86_64__)

#include <immintrin.h>

#include <cstring>

#define SHASHKI_AVX2 gnu::target("avx2,bmi,popcnt")

namespace shashki {
namespace {

/// __m256i without its may_alias attribute, which a template argument would drop with a warning.
using Lanes = long long __attribute__((vector_size(32)));

constexpr std::ptrdiff_t wordsPerVector = 16;
constexpr std::ptrdiff_t sumsPerVector = 8;
constexpr int vectorsPerBlock = NetworkShape::widthStep / wordsPerVector;

[[SHASHKI_AVX2, gnu::always_inline]] inline Lanes load(const void* from) {
    return _mm256_load_si256(static_cast<const __m256i*>(from));
}

[[SHASHKI_AVX2, gnu::always_inline]] inline void store(void* to, Lanes lanes) {
    _mm256_store_si256(static_cast<__m256i*>(to), lanes);
}

[[SHASHKI_AVX2, gnu::always_inline]] inline Lanes repeatFourBytes(const void* from) {
    std::int32_t bytes = 0;
    std::memcpy(&bytes, from, sizeof bytes);
    return _mm256_set1_epi32(bytes);
}

/// A negative `b` gives a negative product, which packing to bytes turns into 0.
[[SHASHKI_AVX2, gnu::always_inline]] inline Lanes pairProduct(Lanes a, Lanes b) {
    const Lanes one = _mm256_set1_epi16(network_scale::first);
    const Lanes clipped = _mm256_max_epi16(_mm256_min_epi16(a, one), _mm256_setzero_si256());
    return _mm256_mulhi_epi16(_mm256_slli_epi16(clipped, 16 - network_scale::pairShift),
                              _mm256_min_epi16(b, one));
}

/// Packing works on each half of a vector; this puts the results back in order.
[[SHASHKI_AVX2, gnu::always_inline]] inline Lanes inOrder(Lanes packed) {
    return _mm256_permute4x64_epi64(packed, 0b11'01'10'00);
}

/// Updates one block of the first layer in registers, and writes its pairs.
[[SHASHKI_AVX2, gnu::always_inline]] inline void updateBlock(std::int16_t* sums, std::ptrdiff_t offset,
                                                             const Rows& added, const Rows& removed,
                                                             std::uint8_t* pairs) {
    std::array<Lanes, vectorsPerBlock> block;
    for (int i = 0; i < vectorsPerBlock; ++i)
        block[i] = load(sums + offset + i * wordsPerVector);
    for (const std::int16_t* row : added)
        for (int i = 0; i < vectorsPerBlock; ++i)
            block[i] = _mm256_add_epi16(block[i], load(row + offset + i * wordsPerVector));
    for (const std::int16_t* row : removed)
        for (int i = 0; i < vectorsPerBlock; ++i)
            block[i] = _mm256_sub_epi16(block[i], load(row + offset + i * wordsPerVector));
    for (int i = 0; i < vectorsPerBlock; ++i)
        store(sums + offset + i * wordsPerVector, block[i]);
    constexpr int half = vectorsPerBlock / 2;
    for (int i = 0; i < half; i += 2)
        store(pairs + offset / 2 + i * wordsPerVector,
              inOrder(_mm256_packus_epi16(pairProduct(block[i], block[i + half]),
                                          pairProduct(block[i + 1], block[i + 1 + half]))));
}

/// Sixteen sums, shifted and clipped to 16-bit activations.
template <int Shift>
[[SHASHKI_AVX2, gnu::always_inline]] inline Lanes activate(Lanes low, Lanes high) {
    const Lanes packed = _mm256_packus_epi32(_mm256_srai_epi32(low, Shift), _mm256_srai_epi32(high, Shift));
    return inOrder(_mm256_min_epu16(packed, _mm256_set1_epi16(network_scale::hiddenOne)));
}

template <int Hidden>
[[SHASHKI_AVX2, gnu::always_inline]] inline void
secondLayerAvx2(const Network::Head& head, const std::uint8_t* pairs, int pairCount, std::int16_t* hidden) {
    constexpr int vectors = Hidden / sumsPerVector;
    const Lanes ones = _mm256_set1_epi16(1);
    std::array<Lanes, vectors> sums;
    for (int i = 0; i < vectors; ++i)
        sums[i] = load(&head.secondBias[i * sumsPerVector]);
    const std::int8_t* weights = head.second.data();
#pragma GCC unroll 8
    for (int pair = 0; pair < pairCount; pair += 4) {
        const Lanes inputs = repeatFourBytes(pairs + pair);
        for (int i = 0; i < vectors; ++i, weights += sizeof(Lanes))
            sums[i] = _mm256_add_epi32(sums[i],
                                       _mm256_madd_epi16(_mm256_maddubs_epi16(inputs, load(weights)), ones));
    }
    for (int i = 0; i < vectors; i += 2)
        store(hidden + i * sumsPerVector, activate<network_scale::secondShift>(sums[i], sums[i + 1]));
}

template <int Hidden>
[[SHASHKI_AVX2, gnu::always_inline]] inline std::int32_t runHead(const Network::Head& head,
                                                                 const std::uint8_t* pairs, int pairCount) {
    alignas(64) std::array<std::int16_t, Hidden> hidden;
    secondLayerAvx2<Hidden>(head, pairs, pairCount, hidden.data());

    constexpr int vectors = NetworkShape::top / sumsPerVector;
    std::array<Lanes, vectors> sums;
    for (int i = 0; i < vectors; ++i)
        sums[i] = load(&head.thirdBias[i * sumsPerVector]);
    const std::int16_t* weights = head.third.data();
    for (int input = 0; input < Hidden; input += 2) {
        const Lanes inputs = repeatFourBytes(&hidden[input]);
        for (int i = 0; i < vectors; ++i, weights += wordsPerVector)
            sums[i] = _mm256_add_epi32(sums[i], _mm256_madd_epi16(inputs, load(weights)));
    }

    Lanes total = _mm256_setzero_si256();
    for (int i = 0; i < vectors; i += 2)
        total = _mm256_add_epi32(total,
                                 _mm256_madd_epi16(activate<network_scale::thirdShift>(sums[i], sums[i + 1]),
                                                   load(&head.output[i * sumsPerVector])));
    __m128i folded = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    folded = _mm_add_epi32(folded, _mm_shuffle_epi32(folded, 0b01'00'11'10));
    folded = _mm_add_epi32(folded, _mm_shuffle_epi32(folded, 0b10'11'00'01));
    return head.outputBias[0] + _mm_cvtsi128_si32(folded);
}

[[SHASHKI_AVX2]] Score runNetwork(const Network& network, Accumulator& accumulator,
                                  const Position& position) {
    Rows added;
    Rows removed;
    findChanges(network, accumulator, position, added, removed);
    const NetworkShape shape = network.shape;
    alignas(64) std::array<std::uint8_t, NetworkShape::maxWidth / 2> pairs;
    for (std::ptrdiff_t offset = 0; offset < shape.width; offset += NetworkShape::widthStep)
        updateBlock(accumulator.sums.data(), offset, added, removed, pairs.data());
    const Network::Head& head = network.heads[phaseOf(position)];
    return scoreFromOutput(shape.hidden == 16 ? runHead<16>(head, pairs.data(), shape.pairs())
                                              : runHead<32>(head, pairs.data(), shape.pairs()),
                           position);
}

} // namespace

Score evaluateAvx2(const Network& network, Accumulator& accumulator, const Position& position) {
    return runNetwork(network, accumulator, position);
}

} // namespace shashki

#endif
