#include "tables/slice_file.h"

#include "platform/atomic_file.h"
#include "tables/tables.h"

namespace shashki {
namespace {

constexpr std::array<std::uint8_t, 8> signature{'S', 'h', 'a', 's', 'h', 'k', 'i', 'T'};
/// The variant shares a word with the version.
constexpr int variantShift = 16;

/// All numbers are little-endian words of this size, or two of them.
constexpr std::size_t wordBytes = 4;
constexpr std::size_t preambleBytes = signature.size() + 3 * wordBytes;
/// The catalogue's words before those of the blocks.
constexpr std::size_t summaryWords = 13;
constexpr std::size_t bytesPerWrite = std::size_t{1} << 20;

void appendWord(std::vector<std::uint8_t>& bytes, std::uint64_t word, std::size_t size = wordBytes) {
    for (std::size_t byte = 0; byte < size; ++byte)
        bytes.push_back(static_cast<std::uint8_t>(word >> (8 * byte)));
}

/// Takes the word off the front of `bytes`.
std::uint64_t takeWord(std::span<const std::uint8_t>& bytes, std::size_t size = wordBytes) {
    std::uint64_t word = 0;
    for (std::size_t byte = 0; byte < size; ++byte)
        word |= std::uint64_t{bytes[byte]} << (8 * byte);
    bytes = bytes.subspan(size);
    return word;
}

SliceStats takeSummary(std::span<const std::uint8_t>& bytes) {
    const auto number = [&] { return static_cast<int>(takeWord(bytes)); };
    const auto total = [&] { return takeWord(bytes, 2 * wordBytes); };
    return {{number(), number(), number(), number()}, total(), total(), total(), number(), total()};
}

Frame catalogueOf(const SliceStats& stats, std::span<const PackedBlock> blocks) {
    const Material& material = stats.material;
    std::vector<std::uint8_t> catalogue;
    for (const int count : {material.men, material.kings, material.theirMen, material.theirKings})
        appendWord(catalogue, count);
    for (const std::uint64_t count : {stats.wins, stats.draws, stats.losses})
        appendWord(catalogue, count, 2 * wordBytes);
    appendWord(catalogue, stats.longestWin);
    appendWord(catalogue, stats.winsInTheoryOnly, 2 * wordBytes);
    for (const PackedBlock& block : blocks) {
        appendWord(catalogue, block.cells);
        appendWord(catalogue, block.frame.size());
    }
    return compressFrame(catalogue);
}

} // namespace

std::filesystem::path slicePath(const std::filesystem::path& folder, const Material& material, int version) {
    std::string name;
    for (const int count : {material.men, material.kings, material.theirMen, material.theirKings})
        name += std::to_string(count);
    // With the version in the name, programs of different ages never misread each other's files.
    return variantFolder(folder, material.variant) / (name + ".v" + std::to_string(version) + ".table");
}

Expected<void, std::error_code> writeSliceFile(const std::filesystem::path& folder, const SliceStats& stats,
                                               std::span<const PackedBlock> blocks) {
    auto file = AtomicFile::create(slicePath(folder, stats.material));
    if (!file)
        return file.error();
    const Frame catalogue = catalogueOf(stats, blocks);
    std::vector<std::uint8_t> bytes(signature.begin(), signature.end());
    appendWord(bytes, tableFormatVersion | static_cast<int>(stats.material.variant) << variantShift);
    appendWord(bytes, catalogue.size());
    appendWord(bytes, blocks.size());
    bytes.insert(bytes.end(), catalogue.begin(), catalogue.end());
    for (const PackedBlock& block : blocks) {
        bytes.insert(bytes.end(), block.frame.begin(), block.frame.end());
        if (bytes.size() < bytesPerWrite && &block != &blocks.back())
            continue;
        if (auto written = file->write(bytes); !written)
            return written;
        bytes.clear();
    }
    return file->commit();
}

Expected<SliceFile, TableDamage> SliceFile::open(const std::filesystem::path& folder,
                                                 const Material& material) {
    const std::filesystem::path path = slicePath(folder, material);
    auto opened = ReadOnlyFile::open(path);
    if (!opened)
        return TableDamage{TableDamage::Reason::Unreadable, material, path, opened.error().message()};
    SliceFile file(path, *std::move(opened), material);
    if (const auto reason = file.readCatalogue())
        return TableDamage{*reason, material, path};
    return file;
}

std::optional<TableDamage::Reason> SliceFile::readCatalogue() {
    using enum TableDamage::Reason;
    const Material& material = index_.material();
    std::array<std::uint8_t, preambleBytes> preamble{};
    if (!file_.read(0, preamble))
        return WrongSize;
    if (!std::equal(signature.begin(), signature.end(), preamble.begin()))
        return Foreign;
    std::span<const std::uint8_t> rest = std::span(preamble).subspan(signature.size());
    const std::uint64_t kind = takeWord(rest);
    if (kind % (1U << variantShift) != tableFormatVersion)
        return OtherVersion;
    if (kind >> variantShift != static_cast<std::uint64_t>(material.variant))
        return Foreign;

    const std::uint64_t frameBytes = takeWord(rest);
    const std::uint64_t catalogueBytes = (summaryWords + 2 * takeWord(rest)) * wordBytes;
    if (frameBytes > largestFrame(catalogueBytes))
        return BadChecksum;
    // Each block takes more of the file than of the catalogue.
    if (catalogueBytes > file_.size() + summaryWords * wordBytes)
        return WrongSize;
    Frame frame(frameBytes);
    if (!file_.read(preambleBytes, frame))
        return WrongSize;
    std::vector<std::uint8_t> catalogue(catalogueBytes);
    if (decompressFrame(frame, catalogue) != catalogue.size())
        return BadChecksum;

    rest = catalogue;
    stats_ = takeSummary(rest);
    stats_.material.variant = material.variant;
    offsets_.push_back(preambleBytes + frameBytes);
    firstCells_.push_back(0);
    while (!rest.empty()) {
        firstCells_.push_back(firstCells_.back() + takeWord(rest));
        offsets_.push_back(offsets_.back() + takeWord(rest));
    }
    if (stats_.material != material ||
        firstCells_.back() != index_.cells() * (material.hasDistances() ? 2 : 1))
        return Foreign;
    return offsets_.back() == file_.size() ? std::nullopt : std::optional(WrongSize);
}

std::vector<PackedBlock> SliceFile::readPacked(std::uint64_t first, std::uint64_t end) const {
    std::vector<PackedBlock> blocks;
    for (std::size_t block = blockOf(first); firstCellOf(block) < end; ++block)
        blocks.push_back(readPacked(block));
    return blocks;
}

PackedBlock SliceFile::readPacked(std::size_t block) const {
    PackedBlock packed{firstCells_[block + 1] - firstCells_[block],
                       Frame(offsets_[block + 1] - offsets_[block])};
    if (!file_.read(offsets_[block], packed.frame))
        packed.frame.clear();
    return packed;
}

} // namespace shashki
