// The forward and backward pass of a Model, one example at a time: the inputs are too sparse for
// matrix products to pay.

#include "eval/network_inputs.h"
#include "eval/win_chance.h"
#include "learning/model.h"
#include "platform/cpu.h"

#include <cmath>
#include <cstring>

namespace shashki {
namespace {

using Floats = float __attribute__((vector_size(32)));
constexpr std::ptrdiff_t lanes = 8;
constexpr int topVectors = NetworkShape::top / lanes;
constexpr int blockVectors = pairDistance / lanes;
constexpr int maxPairs = NetworkShape::maxWidth / 2;

Floats read(const float* from) {
    Floats values;
    std::memcpy(&values, __builtin_assume_aligned(from, sizeof values), sizeof values);
    return values;
}

void write(float* to, Floats values) {
    std::memcpy(__builtin_assume_aligned(to, sizeof values), &values, sizeof values);
}

void addTo(float* to, Floats values) {
    write(to, read(to) + values);
}

float sumOf(Floats values) {
    values += __builtin_shufflevector(values, values, 4, 5, 6, 7, 0, 1, 2, 3);
    values += __builtin_shufflevector(values, values, 2, 3, 0, 1, 6, 7, 4, 5);
    return values[0] + values[1];
}

Floats clipped(Floats values) {
    const Floats zero{};
    const Floats one = zero + 1;
    values = values > zero ? values : zero;
    return values < one ? values : one;
}

/// The gradient before clipping: it passes only where the clipped value was free to move.
Floats throughClip(Floats gradient, Floats activation) {
    const Floats zero{};
    return activation * (1 - activation) > zero ? gradient : zero;
}

template <int Hidden>
class Pass {
public:
    Pass(int width, const float* weights, float* gradient)
        : width_(width), weights_(weights), gradient_(gradient) {}

    /// Returns the squared error.
    float run(const Example& example, const std::array<Model::Head, NetworkShape::phases>& heads) {
        const Position position = example.position();
        const Model::Head& head = heads[phaseOf(position)];
        listRows(example);
        forwardFirst();
        const float points =
            forwardHead(head) * pointsPerOutput + static_cast<float>(materialOf(position).value());
        constexpr auto scale = static_cast<float>(winChanceScale);
        const float chance = 1 / (1 + std::exp(-points / scale));
        const float error = chance - example.target;
        backwardHead(head, 2 * error * chance * (1 - chance) * pointsPerOutput / scale);
        backwardFirst();
        return error * error;
    }

private:
    static constexpr int hiddenVectors = Hidden / lanes;

    /// The bias is the row after the last input's.
    void listRows(const Example& example) {
        rowCount_ = 0;
        rows_[rowCount_++] = NetworkShape::inputs * width_;
        for (std::uint32_t rest = example.white | example.black; rest != 0; rest &= rest - 1) {
            const int index = std::countr_zero(rest);
            const auto plane =
                static_cast<int>((example.black >> index & 1) * 2 + (example.kings >> index & 1));
            rows_[rowCount_++] = inputOf(plane, squareFromIndex(index), Side::White) * width_;
        }
    }

    void forwardFirst() {
        for (int unit = 0; unit < width_; unit += pairDistance) {
            std::array<Floats, blockVectors> sums{};
            for (const int row : std::span(rows_.data(), rowCount_))
                for (int i = 0; i < blockVectors; ++i)
                    sums[i] += read(weights_ + row + unit + i * lanes);
            for (int i = 0; i < blockVectors; ++i)
                write(&first_[unit + i * lanes], clipped(sums[i]));
        }
        for (int pair = 0; pair < width_ / 2; pair += lanes) {
            write(&pairs_[pair],
                  read(&first_[firstUnitOf(pair)]) * read(&first_[firstUnitOf(pair) + pairDistance]));
            write(&pairGradient_[pair], Floats{});
        }
        int count = 0;
        for (int pair = 0; pair < width_ / 2; ++pair) {
            livePairs_[count] = pair;
            count += pairs_[pair] > 0 ? 1 : 0;
        }
        liveCount_ = count;
    }

    float forwardHead(const Model::Head& head) {
        std::array<Floats, hiddenVectors> sums;
        for (int i = 0; i < hiddenVectors; ++i)
            sums[i] = read(weights_ + head.secondBias + i * lanes);
        for (const int pair : std::span(livePairs_.data(), liveCount_))
            for (int i = 0; i < hiddenVectors; ++i)
                sums[i] +=
                    pairs_[pair] * read(weights_ + head.second + std::ptrdiff_t{pair} * Hidden + i * lanes);
        for (int i = 0; i < hiddenVectors; ++i)
            write(&hidden_[i * lanes], clipped(sums[i]));

        Floats output{};
        for (int i = 0; i < topVectors; ++i) {
            Floats sum = read(weights_ + head.thirdBias + i * lanes);
            for (std::ptrdiff_t input = 0; input < Hidden; ++input)
                sum += hidden_[input] * read(weights_ + head.third + input * NetworkShape::top + i * lanes);
            top_[i] = clipped(sum);
            output += top_[i] * read(weights_ + head.output + i * lanes);
        }
        return sumOf(output) + weights_[head.outputBias];
    }

    /// Adds one input's share to the gradient of its row, and returns the gradient of the input.
    template <std::size_t Vectors>
    float backwardRow(int row, float input, const std::array<Floats, Vectors>& unitGradient) {
        Floats sum{};
        for (std::ptrdiff_t i = 0; i < std::ssize(unitGradient); ++i) {
            sum += unitGradient[i] * read(weights_ + row + i * lanes);
            addTo(gradient_ + row + i * lanes, input * unitGradient[i]);
        }
        return sumOf(sum);
    }

    void backwardHead(const Model::Head& head, float outputGradient) {
        gradient_[head.outputBias] += outputGradient;
        std::array<Floats, topVectors> topGradient;
        for (int i = 0; i < topVectors; ++i) {
            addTo(gradient_ + head.output + i * lanes, outputGradient * top_[i]);
            topGradient[i] = throughClip(outputGradient * read(weights_ + head.output + i * lanes), top_[i]);
            addTo(gradient_ + head.thirdBias + i * lanes, topGradient[i]);
        }
        alignas(Floats) std::array<float, Hidden> reaching;
        for (int input = 0; input < Hidden; ++input)
            reaching[input] =
                backwardRow(head.third + input * NetworkShape::top, hidden_[input], topGradient);
        std::array<Floats, hiddenVectors> hiddenGradient;
        for (int i = 0; i < hiddenVectors; ++i) {
            hiddenGradient[i] = throughClip(read(&reaching[i * lanes]), read(&hidden_[i * lanes]));
            addTo(gradient_ + head.secondBias + i * lanes, hiddenGradient[i]);
        }
        for (const int pair : std::span(livePairs_.data(), liveCount_))
            pairGradient_[pair] = backwardRow(head.second + pair * Hidden, pairs_[pair], hiddenGradient);
    }

    void backwardFirst() {
        for (int unit = 0; unit < width_; unit += pairDistance) {
            const int partner = unit ^ pairDistance;
            const int pair = unit / NetworkShape::widthStep * pairDistance;
            std::array<Floats, blockVectors> block;
            for (int i = 0; i < blockVectors; ++i)
                block[i] =
                    throughClip(read(&pairGradient_[pair + i * lanes]) * read(&first_[partner + i * lanes]),
                                read(&first_[unit + i * lanes]));
            for (const int row : std::span(rows_.data(), rowCount_)) {
                float* target = gradient_ + row + unit;
                for (int i = 0; i < blockVectors; ++i)
                    addTo(target + i * lanes, block[i]);
            }
        }
    }

    alignas(Floats) std::array<float, NetworkShape::maxWidth> first_{};
    alignas(Floats) std::array<float, maxPairs> pairs_{};
    alignas(Floats) std::array<float, maxPairs> pairGradient_{};
    alignas(Floats) std::array<float, Hidden> hidden_{};
    std::array<Floats, topVectors> top_{};
    /// The pairs that are not zero: about a third of them.
    std::array<int, maxPairs> livePairs_{};
    std::array<int, squareCount + 1> rows_{};
    int width_;
    std::size_t liveCount_ = 0;
    std::size_t rowCount_ = 0;
    const float* weights_;
    float* gradient_;
};

template <int Hidden>
double runPasses(int width, const std::array<Model::Head, NetworkShape::phases>& heads,
                 std::span<const Example> batch, const float* weights, std::span<float> gradient) {
    Pass<Hidden> pass(width, weights, gradient.data());
    double error = 0;
    for (const Example& example : batch)
        error += pass.run(example, heads);
    return error;
}

SHASHKI_WIDE_FLOATS double runBatch(NetworkShape shape,
                                    const std::array<Model::Head, NetworkShape::phases>& heads,
                                    std::span<const Example> batch, const float* weights,
                                    std::span<float> gradient) {
    return shape.hidden == 16 ? runPasses<16>(shape.width, heads, batch, weights, gradient)
                              : runPasses<32>(shape.width, heads, batch, weights, gradient);
}

} // namespace

double Model::addGradient(std::span<const Example> batch, Weights<float>& gradient) const {
    return runBatch(shape_, heads_, batch, weights_.data(), gradient);
}

} // namespace shashki
