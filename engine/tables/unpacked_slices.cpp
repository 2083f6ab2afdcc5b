#include "tables/unpacked_slices.h"

namespace shashki {

UnpackedSlices::UnpackedSlices(const std::filesystem::path& folder, std::span<const Material> materials)
    : slices_(Material::idLimit) {
    for (const Material& material : materials) {
        auto file = SliceFile::open(folder, material);
        if (!file)
            throw TableError{TableError::Reason::CannotRead, file.error().file};
        const std::size_t pages = file->firstCellOf(file->blockCount()) / pageCells + 1;
        slices_[material.id()] =
            std::make_unique<Slice>(Slice{*std::move(file), std::vector<std::atomic<Page*>>(pages)});
    }
}

UnpackedSlices::~UnpackedSlices() {
    releaseFrom(0);
}

UnpackedSlices::Page& UnpackedSlices::unpack(Slice& slice, std::size_t number) {
    const SliceFile& file = slice.file;
    const std::uint64_t first = number * pageCells;
    const std::uint64_t end = std::min(first + pageCells, file.firstCellOf(file.blockCount()));
    const std::vector<PackedBlock> blocks = file.readPacked(first, end);

    auto page = std::make_unique<Page>();
    RunReader reader(blocks);
    const std::uint64_t skipped = first - file.firstCellOf(file.blockOf(first));
    for (std::uint64_t cell = 0; cell < end - first;) {
        const std::uint8_t code = reader.valueAt(skipped + cell);
        for (const std::uint64_t stop = std::min(end - first, reader.runEnd() - skipped); cell < stop; ++cell)
            (*page)[cell].store(code, std::memory_order_relaxed);
    }
    if (!reader.isSound())
        throw TableError{TableError::Reason::CannotRead, file.badBlock().file};

    if (Page* other = nullptr; !slice.pages[number].compare_exchange_strong(other, page.get()))
        return *other;
    ++pageCount_;
    return *page.release();
}

void UnpackedSlices::keepWithinBounds() {
    constexpr std::size_t mostPages = (std::size_t{3} << 30) / pageCells;
    if (pageCount_ < mostPages)
        return;
    // The smaller slices are read all over and again and again, so they go last.
    for (int pieces = maxTablePieces; pageCount_ > mostPages / 4 * 3; --pieces)
        releaseFrom(pieces);
}

void UnpackedSlices::releaseFrom(int pieces) {
    for (const std::unique_ptr<Slice>& slice : slices_)
        if (slice && slice->file.stats().material.pieces() >= pieces)
            for (std::atomic<Page*>& page : slice->pages)
                if (page.load(std::memory_order_relaxed) && std::unique_ptr<Page>(page.exchange(nullptr)))
                    --pageCount_;
}

} // namespace shashki
