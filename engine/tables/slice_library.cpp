#include "tables/slice_library.h"

#include "platform/files.h"

namespace shashki {

SliceLibrary::SliceLibrary(std::filesystem::path folder, std::size_t cacheBytes)
    : cache_(cacheBytes), entries_(Material::idLimit), folder_(std::move(folder)) {
    refresh();
}

std::filesystem::path SliceLibrary::folder() const {
    const std::scoped_lock lock(mutex_);
    return folder_;
}

void SliceLibrary::moveTo(std::filesystem::path folder) {
    const std::scoped_lock lock(mutex_);
    folder_ = std::move(folder);
    lookAtFiles(true);
}

std::optional<std::uint8_t> SliceLibrary::lookUp(const Position& position, Layer layer) {
    const Coordinates at = Coordinates::of(position);
    const OpenSlice* slice = entries_[at.material().id()].slice.load(std::memory_order_acquire);
    if (!slice)
        slice = openOnFirstUse(at.material());
    if (!slice)
        return std::nullopt;

    const SliceFile& file = slice->file;
    const std::uint64_t cell = file.index().firstOf(layer) + file.index().cellOf(at);
    const std::size_t number = file.blockOf(cell);
    const auto key = static_cast<std::uint32_t>(slice->firstKey + number);
    const auto inBlock = static_cast<std::uint32_t>(cell - file.firstCellOf(number));
    if (const std::optional<std::uint8_t> cached = cache_.find(key, inBlock))
        return cached;

    RunBlock block;
    if (!file.read(number, block)) {
        reject(*slice);
        return std::nullopt;
    }
    cache_.insert(key, block);
    return RunBlock::valueAt(inBlock, [&](std::size_t word) { return block.words()[word]; });
}

const SliceLibrary::OpenSlice* SliceLibrary::openOnFirstUse(const Material& material) {
    const std::scoped_lock lock(mutex_);
    const SliceEntry& entry = entries_[material.id()];
    if (entry.isBelieved() && !entry.slice) {
        open(material);
        if (entry.damage)
            countPieces(material.variant);
    }
    return entry.slice;
}

void SliceLibrary::reject(const OpenSlice& slice) {
    const std::scoped_lock lock(mutex_);
    const Material& material = slice.file.stats().material;
    if (SliceEntry& entry = entries_[material.id()]; entry.slice == &slice) {
        entry.slice = nullptr;
        entry.damage = slice.file.badBlock();
        countPieces(material.variant);
    }
}

void SliceLibrary::refresh() {
    const std::scoped_lock lock(mutex_);
    lookAtFiles(false);
}

void SliceLibrary::lookAtFiles(bool anew) {
    for (const Variant variant : allVariants) {
        for (const Material& material : materialsUpTo({maxTablePieces, variant})) {
            SliceEntry& entry = entries_[material.id()];
            const std::optional<std::int64_t> written = writeStamp(slicePath(folder_, material));
            if (std::exchange(entry.written, written) == written && !anew)
                continue;
            entry.slice = nullptr;
            entry.damage.reset();
            // The larger files are many, and have long catalogues.
            if (written && material.hasDistances())
                open(material);
        }
        countPieces(variant);
    }
}

void SliceLibrary::open(const Material& material) {
    SliceEntry& entry = entries_[material.id()];
    auto file = SliceFile::open(folder_, material);
    if (!file) {
        entry.damage = file.error();
        return;
    }
    const auto blocks = static_cast<std::uint32_t>(file->blockCount());
    opened_.push_back(std::make_unique<OpenSlice>(OpenSlice{*std::move(file), nextKey_}));
    nextKey_ += blocks;
    entry.slice = opened_.back().get();
}

void SliceLibrary::countPieces(Variant variant) {
    int complete = maxTablePieces;
    for (const Material& material : materialsUpTo({maxTablePieces, variant}))
        if (!entries_[material.id()].isBelieved())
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
