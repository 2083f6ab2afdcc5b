#include "proof/proof_table.h"

namespace shashki {
namespace {

/// An open effort is a float cut down to six bits of exponent and six of fraction. Where one side's is
/// `settledCode`, the other's field has the plies.
struct ProofEntry {
    std::uint64_t check : 32;
    std::uint64_t white : 12;
    std::uint64_t black : 12;
    /// The bit width of the nodes spent; 0 in an empty slot.
    std::uint64_t work : 8;
};

constexpr std::uint32_t settledCode = 0xFFF;
constexpr int droppedBits = 17;
constexpr auto bitsOfOne = std::bit_cast<std::uint32_t>(1.0F);

/// Rounds up, so that an effort that has passed a limit is still past it when it is read back.
std::uint32_t codeOf(const ProofNumbers& numbers, Side side) {
    if (numbers.isSettled())
        return numbers.isSettledFor(side) ? settledCode
                                          : std::min<std::uint32_t>(numbers.plies, settledCode - 1);
    return (std::bit_cast<std::uint32_t>(numbers.effort[side]) - bitsOfOne + (1U << droppedBits) - 1) >>
           droppedBits;
}

ProofNumbers numbersOf(ProofEntry entry) {
    if (entry.white == settledCode)
        return ProofNumbers::settledFor(Side::White, static_cast<int>(entry.black));
    if (entry.black == settledCode)
        return ProofNumbers::settledFor(Side::Black, static_cast<int>(entry.white));
    const auto effortOf = [](std::uint32_t code) {
        return std::bit_cast<float>((code << droppedBits) + bitsOfOne);
    };
    return {{{effortOf(entry.white), effortOf(entry.black)}}};
}

ProofEntry entryIn(std::uint64_t& slot) {
    return std::bit_cast<ProofEntry>(std::atomic_ref(slot).load(std::memory_order_relaxed));
}

bool isFor(ProofEntry entry, Key key) {
    return entry.check == static_cast<std::uint32_t>(key) && entry.work != 0;
}

} // namespace

ProofTable::ProofTable(std::size_t bytes)
    : memory_(std::max(bytes, sizeof(Bucket))), buckets_(memory_.size() / sizeof(Bucket)) {}

Key ProofTable::keyFor(const Position& position, Side holder) {
    constexpr std::uint64_t blackHolds = Random(64).next();
    return Key{static_cast<std::uint64_t>(keyOf(position)) ^ (holder == Side::Black ? blackHolds : 0)};
}

std::optional<ProofNumbers> ProofTable::find(Key key) const {
    for (std::uint64_t& slot : bucketOf(key))
        if (const ProofEntry entry = entryIn(slot); isFor(entry, key))
            return numbersOf(entry);
    return std::nullopt;
}

void ProofTable::store(Key key, const ProofNumbers& numbers, std::uint64_t nodes) {
    std::uint64_t work = std::bit_width(nodes | 1);
    std::uint64_t* target = bucketOf(key).data();
    for (std::uint64_t& slot : bucketOf(key)) {
        const ProofEntry old = entryIn(slot);
        if (isFor(old, key)) {
            if (!numbers.isSettled() && numbersOf(old).isSettled())
                return;
            work = std::max<std::uint64_t>(work, old.work);
            target = &slot;
            break;
        }
        target = old.work < entryIn(*target).work ? &slot : target;
    }
    const ProofEntry entry{static_cast<std::uint32_t>(key), codeOf(numbers, Side::White),
                           codeOf(numbers, Side::Black), work};
    std::atomic_ref(*target).store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
}

void ProofTable::forget(Key key) {
    for (std::uint64_t& slot : bucketOf(key))
        if (isFor(entryIn(slot), key))
            std::atomic_ref(slot).store(0, std::memory_order_relaxed);
}

} // namespace shashki
