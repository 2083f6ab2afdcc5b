#pragma once

#include "codec/fields.h"
#include "pdn/pdn_writer.h"
#include "pdn/strict_reader.h"

namespace shashki {

/// A game is stored as PDN, and read strictly.
inline auto storedForm(const GameRecord& /*game*/) {
    return Form{[](const GameRecord& game) { return QString::fromStdString(writePdn(game)); },
                [](const QJsonValue& json) {
                    auto game = readPdn(json.toString().toStdString());
                    return game ? std::optional(*std::move(game)) : std::nullopt;
                }};
}

} // namespace shashki
