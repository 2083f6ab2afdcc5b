#pragma once

// The federations' tables of ballots, from books/ballots.tsv.

#include "book/ballot_table.h"

#include <array>

namespace shashki {

enum class OfficialTable : std::uint8_t { Fmjd, Idf, IdfBasic };

inline constexpr std::array officialTables{OfficialTable::Fmjd, OfficialTable::Idf, OfficialTable::IdfBasic};

/// Whether officialBallots() has any, without reading them.
constexpr bool hasBallots(OfficialTable table, Variant variant) {
    return variant == Variant::Russian || (variant == Variant::Brazilian && table != OfficialTable::IdfBasic);
}

/// "FMJD", "IDF" or "IDF basic", whatever the language.
QString tableName(OfficialTable table);

std::optional<OfficialTable> tableNamed(const QString& name);

/// "Ballot FMJD 4-XI", or "Ballot 12" with no table. Translated.
QString ballotTitle(std::optional<OfficialTable> table, const QString& number);

/// Those that events of `variant` use, in the table's order; there may be none. The first call reads them
/// all, which takes a moment: not on the GUI thread.
const std::vector<Ballot>& officialBallots(OfficialTable table, Variant variant = Variant::Russian);

} // namespace shashki
