#include "tables/slice_library.h"

#include "tables/packed_result.h"

namespace shashki {

SliceLibrary::SliceLibrary(std::filesystem::path folder, std::size_t cacheBytes)
    : folder_(std::move(folder)), cache_(cacheBytes), entries_(Material::idLimit) {
    // Results get consecutive keys, so those up to five pieces fit the default cache side by side.
    std::uint32_t key = 0;
    for (const Variant variant : allVariants) {
        const std::vector<Material> materials = materialsUpTo({maxTablePieces, variant});
        for (const Material& material : materials)
            entries_[material.id()].resultsKey = std::exchange(key, key + blockCountsOf(material).results);
        for (const Material& material : materials)
            entries_[material.id()].lengthsKey = std::exchange(key, key + blockCountsOf(material).lengths);
    }
    refresh();
}

std::optional<TableValue> SliceLibrary::lookUp(const Position& position, bool withLength) {
    const Coordinates at = coordinatesOf(position);
    const SliceEntry& entry = entries_[at.material.id()];
    const OpenSlice* slice = entry.slice.load(std::memory_order_acquire);
    if (!slice)
        return std::nullopt;

    const std::uint32_t index = slice->index.of(at);
    const std::optional<std::uint8_t> results = byteAt(*slice, entry.resultsKey, 0, index / resultsPerByte);
    if (!results)
        return std::nullopt;
    const TableResult result = unpackResult(*results, index);
    if (!withLength || result == TableResult::Draw || slice->blocks.lengths == 0)
        return TableValue{result};

    const std::optional<std::uint8_t> moves = byteAt(*slice, entry.lengthsKey, slice->blocks.results, index);
    if (!moves)
        return std::nullopt;
    return TableValue{result, PackedResult::of(result, *moves).pliesIn(position.variant())};
}

std::optional<std::uint8_t> SliceLibrary::byteAt(const OpenSlice& slice, std::uint32_t firstKey,
                                                 std::uint32_t firstBlock, std::uint32_t offset) {
    const std::uint32_t block = offset / blockBytes;
    if (const std::optional<std::uint8_t> cached = cache_.find(firstKey + block, offset % blockBytes))
        return cached;
    return fetch(slice, firstKey + block, firstBlock + block, offset % blockBytes);
}

std::optional<std::uint8_t> SliceLibrary::fetch(const OpenSlice& slice, std::uint32_t key,
                                                std::uint32_t number, std::uint32_t offset) {
    if (Block block; slice.file.read(number, block)) {
        cache_.insert(key, block);
        return block[offset];
    }
    const std::scoped_lock lock(mutex_);
    if (SliceEntry& entry = entries_[slice.index.material().id()]; entry.slice == &slice) {
        entry.slice = nullptr;
        entry.damage = slice.file.badBlock();
        countPieces(slice.index.material().variant);
    }
    return std::nullopt;
}

void SliceLibrary::refresh() {
    const std::scoped_lock lock(mutex_);
    for (const Variant variant : allVariants) {
        for (const Material& material : materialsUpTo({maxTablePieces, variant}))
            reopen(material);
        countPieces(variant);
    }
}

void SliceLibrary::reopen(const Material& material) {
    SliceEntry& entry = entries_[material.id()];
    const std::optional<std::int64_t> written = writeStamp(slicePath(folder_, material));
    if (std::exchange(entry.written, written) == written)
        return;

    const OpenSlice* slice = nullptr;
    entry.damage.reset();
    if (auto file = SliceFile::open(folder_, material)) {
        opened_.push_back(std::make_unique<OpenSlice>(
            OpenSlice{*std::move(file), SliceIndex(material), blockCountsOf(material)}));
        slice = opened_.back().get();
    } else if (written) {
        entry.damage = file.error();
    }
    entry.slice = slice;
}

void SliceLibrary::countPieces(Variant variant) {
    int complete = maxTablePieces;
    for (const Material& material : materialsUpTo({maxTablePieces, variant}))
        if (!entries_[material.id()].slice)
            complete = std::min(complete, material.pieces() - 1);
    pieces_[variant] = complete < 2 ? 0 : complete;
}

std::vector<TableDamage> SliceLibrary::damage() const {
    const std::scoped_lock lock(mutex_);
    std::vector<TableDamage> found;
    for (const SliceEntry& entry : entries_)
        if (entry.damage)
            found.push_back(*entry.damage);
    return found;
}

} // namespace shashki
