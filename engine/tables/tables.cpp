#include "tables.h"

#include "move_generator.h"

namespace shashki {

struct Tables::Parts {
    std::filesystem::path folder;
};

Tables::Tables(std::filesystem::path folder) : parts_(std::make_unique<Parts>(Parts{std::move(folder)})) {}

Tables::~Tables() = default;

const std::filesystem::path& Tables::folder() const {
    return parts_->folder;
}

int Tables::pieces() const {
    return 0;
}

std::optional<TableResult> Tables::result(const Position& position) const {
    const std::optional<TableValue> value = probe(position);
    return value ? std::optional(value->result) : std::nullopt;
}

std::optional<TableValue> Tables::probe(const Position& position) const {
    if (!hasMove(position))
        return TableValue{TableResult::Loss, 0};
    return std::nullopt;
}

void Tables::refresh() const {}

} // namespace shashki
