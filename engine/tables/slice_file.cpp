#include "tables/slice_file.h"

#include "tables/slice_index.h"
#include "tables/tables.h"

namespace shashki {
namespace {

constexpr std::array<std::uint8_t, 8> signature{'S', 'h', 'a', 's', 'h', 'k', 'i', 'T'};
constexpr std::uint32_t formatVersion = 1;
/// The variant shares a word with the version.
constexpr int variantShift = 16;

/// All numbers are little-endian words of this size.
constexpr std::size_t wordBytes = 4;
constexpr std::size_t preambleBytes = signature.size() + 2 * wordBytes;
/// The catalogue's words before the sizes of the blocks.
constexpr std::size_t summaryWords = 8;
/// What zstd may add to content that it cannot shrink, generously.
constexpr std::size_t frameOverhead = 256;

void appendWord(std::vector<std::uint8_t>& bytes, std::uint64_t word) {
    for (std::size_t byte = 0; byte < wordBytes; ++byte)
        bytes.push_back(static_cast<std::uint8_t>(word >> (8 * byte)));
}

/// Takes the word off the front of `bytes`.
std::uint32_t takeWord(std::span<const std::uint8_t>& bytes) {
    std::uint32_t word = 0;
    for (std::size_t byte = 0; byte < wordBytes; ++byte)
        word |= static_cast<std::uint32_t>(bytes[byte]) << (8 * byte);
    bytes = bytes.subspan(wordBytes);
    return word;
}

SliceStats takeSummary(std::span<const std::uint8_t>& bytes) {
    const auto number = [&] { return static_cast<int>(takeWord(bytes)); };
    return {{number(), number(), number(), number()},
            takeWord(bytes),
            takeWord(bytes),
            takeWord(bytes),
            number()};
}

} // namespace

BlockCounts blockCountsOf(const Material& material) {
    const auto blocks = [size = sliceSize(material)](std::uint32_t each) { return (size + each - 1) / each; };
    return {blocks(resultsPerBlock), material.hasDistances() ? blocks(blockBytes) : 0};
}

std::filesystem::path slicePath(const std::filesystem::path& folder, const Material& material) {
    std::string name;
    for (const int count : {material.men, material.kings, material.theirMen, material.theirKings})
        name += std::to_string(count);
    // With the version in the name, programs of different ages never replace each other's files.
    return variantFolder(folder, material.variant) / (name + ".v" + std::to_string(formatVersion) + ".table");
}

std::vector<std::uint8_t> assembleSliceFile(const SliceStats& stats,
                                            std::span<const std::vector<std::uint8_t>> frames) {
    const Material& material = stats.material;
    std::vector<std::uint8_t> catalogue;
    for (const int count : {material.men, material.kings, material.theirMen, material.theirKings})
        appendWord(catalogue, count);
    for (const std::uint32_t count : {stats.wins, stats.draws, stats.losses})
        appendWord(catalogue, count);
    appendWord(catalogue, stats.longestWin);
    for (const std::vector<std::uint8_t>& frame : frames)
        appendWord(catalogue, frame.size());
    catalogue = compressFrame(catalogue);

    std::vector<std::uint8_t> bytes(signature.begin(), signature.end());
    appendWord(bytes, formatVersion | static_cast<std::uint32_t>(material.variant) << variantShift);
    appendWord(bytes, catalogue.size());
    bytes.insert(bytes.end(), catalogue.begin(), catalogue.end());
    for (const std::vector<std::uint8_t>& frame : frames)
        bytes.insert(bytes.end(), frame.begin(), frame.end());
    return bytes;
}

Expected<SliceFile, TableDamage> SliceFile::open(const std::filesystem::path& folder,
                                                 const Material& material) {
    const std::filesystem::path path = slicePath(folder, material);
    auto opened = ReadOnlyFile::open(path);
    if (!opened)
        return TableDamage{TableDamage::Reason::Unreadable, material, path, opened.error().message()};
    SliceFile file(path, *std::move(opened));
    if (const auto reason = file.readCatalogue(material))
        return TableDamage{*reason, material, path};
    return file;
}

std::optional<TableDamage::Reason> SliceFile::readCatalogue(const Material& material) {
    using enum TableDamage::Reason;
    std::array<std::uint8_t, preambleBytes> preamble{};
    if (!file_.read(0, preamble))
        return WrongSize;
    if (!std::equal(signature.begin(), signature.end(), preamble.begin()))
        return Foreign;
    std::span<const std::uint8_t> rest = std::span(preamble).subspan(signature.size());
    const std::uint32_t kind = takeWord(rest);
    if (kind % (1U << variantShift) != formatVersion)
        return OtherVersion;
    if (kind >> variantShift != static_cast<std::uint32_t>(material.variant))
        return Foreign;

    std::vector<std::uint8_t> catalogue((summaryWords + blockCountsOf(material).total()) * wordBytes);
    const std::uint32_t frameBytes = takeWord(rest);
    if (frameBytes > catalogue.size() + frameOverhead)
        return BadChecksum;
    std::vector<std::uint8_t> frame(frameBytes);
    if (!file_.read(preambleBytes, frame))
        return WrongSize;
    if (!decompressFrame(frame, catalogue))
        return BadChecksum;

    rest = catalogue;
    stats_ = takeSummary(rest);
    stats_.material.variant = material.variant;
    if (stats_.material != material)
        return Foreign;
    offsets_.push_back(preambleBytes + frameBytes);
    while (!rest.empty())
        offsets_.push_back(offsets_.back() + takeWord(rest));
    return offsets_.back() == file_.size() ? std::nullopt : std::optional(WrongSize);
}

bool SliceFile::read(std::uint32_t number, Block& block) const {
    std::array<std::uint8_t, blockBytes + frameOverhead> buffer;
    const std::uint64_t size = offsets_[number + 1] - offsets_[number];
    if (size > buffer.size())
        return false;
    const std::span frame = std::span(buffer).first(size);
    return file_.read(offsets_[number], frame) && decompressFrame(frame, block);
}

} // namespace shashki
