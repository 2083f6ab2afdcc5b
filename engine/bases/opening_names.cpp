#include "bases/opening_names.h"

#include "bases/digest.h"
#include "rules/move_generator.h"
#include "rules/zobrist.h"
#include "wording/line_text.h"

namespace shashki {

std::size_t OpeningNames::PositionHash::operator()(const Position& position) const {
    return position.own().bits() * 0x9E37'79B1'85EB'CA87 + position.enemy().bits();
}

OpeningNames::OpeningNames(const std::vector<std::pair<Position, QString>>& names) {
    // Most positions have no name, and an empty bucket says so soonest.
    names_.max_load_factor(0.125F);
    for (const auto& [position, name] : names)
        add(position, name.simplified());
    for (const Variant variant : allVariants) {
        const Position start = Position::start(variant);
        for (const Move first : legalMoves(start)) {
            if (names_.contains(start.after(first)))
                continue;
            for (const Move second : legalMoves(start.after(first))) {
                const Line line(start, std::array{first, second});
                add(line.position(), systemName(line).text());
            }
        }
    }
}

void OpeningNames::add(const Position& position, const QString& name) {
    if (name.isEmpty() || !names_.try_emplace(position, name).second)
        return;
    fewestPieces_ = std::min(fewestPieces_, position.pieceCount());
    digest_ += Digest::of(name.toUtf8()).value() ^ static_cast<std::uint64_t>(keyOf(position));
}

QStringView OpeningNames::of(PackedLine line) const {
    constexpr int longestOpening = 30;
    QStringView name;
    for (PackedLine::Cursor cursor(line);
         !cursor.isAtEnd() && cursor.ply() < longestOpening && cursor.pieceCount() >= fewestPieces_;) {
        cursor.step();
        if (const auto found = names_.find(cursor.position()); found != names_.end())
            name = found->second;
    }
    return name;
}

} // namespace shashki
