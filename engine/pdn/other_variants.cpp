#include "pdn/other_variants.h"

#include "pdn/pdn_text.h"
#include "rules/typed_text.h"

#include <QStringList>

namespace shashki {
namespace {

struct OtherGame {
    /// Its GameType.
    std::string_view number;
    /// Its Variant tag in small letters.
    std::string_view word;
    const char* name;
};

constexpr auto variants = std::to_array<OtherGame>({
    {"0", "chess", QT_TRANSLATE_NOOP("Variant", "chess")},
    {"20", "international", internationalName},
    {"21", "english", QT_TRANSLATE_NOOP("Variant", "English draughts")},
    {"22", "italian", QT_TRANSLATE_NOOP("Variant", "Italian draughts")},
    {"23", "pool", QT_TRANSLATE_NOOP("Variant", "pool checkers")},
    {"24", "spanish", QT_TRANSLATE_NOOP("Variant", "Spanish draughts")},
    {"27", "canadian", QT_TRANSLATE_NOOP("Variant", "Canadian draughts")},
    {"28", "portuguese", QT_TRANSLATE_NOOP("Variant", "Portuguese draughts")},
    {"29", "czech", QT_TRANSLATE_NOOP("Variant", "Czech draughts")},
    {"30", "turkish", QT_TRANSLATE_NOOP("Variant", "Turkish draughts")},
    {"31", "thai", QT_TRANSLATE_NOOP("Variant", "Thai draughts")},
    {"40", "frisian", QT_TRANSLATE_NOOP("Variant", "Frisian draughts")},
    {"41", "spantsiretti", QT_TRANSLATE_NOOP("Variant", "Spantsiretti draughts")},
});

/// The first field of a GameType, or a Variant tag, as people spell it.
std::optional<Variant> playedVariant(std::string_view value) {
    const std::string word = plainSpelling(value.substr(0, value.find(',')));
    if (word == "antidraughts" ||
        QString::fromUtf8(value).trimmed().compare(u"поддавки", Qt::CaseInsensitive) == 0)
        return Variant::Giveaway;
    const auto* numbered =
        std::ranges::find(allVariants, word, [](Variant each) { return pdnNames[each].gameType; });
    return numbered != allVariants.end() ? *numbered : variantNamed(word);
}

std::optional<std::string> variantOfGameType(const Tag& tag) {
    const std::string plain = plainSpelling(tag.value);
    const std::string number = plain.substr(0, plain.find(','));
    if (number.empty() || number == "?" || (playedVariant(tag.value) && layoutOf(tag.value)))
        return std::nullopt;
    const auto* known = std::ranges::find_if(
        variants, [&](const OtherGame& each) { return each.number == number || each.word == number; });
    return known == variants.end() ? "GameType " + tag.value.substr(0, 40) : known->name;
}

} // namespace

std::optional<BoardLayout> layoutOf(std::string_view gameType) {
    if (gameType.find(',') == std::string_view::npos)
        return BoardLayout();
    // The game, who starts, the width and height, the notation with its first corner, and whether the
    // board is mirrored.
    const QStringList fields = QString::fromStdString(plainSpelling(gameType)).split(',');
    if (fields.size() > 3 && (fields[2] != "8" || fields[3] != "8"))
        return std::nullopt;
    BoardLayout layout{fields[1] == "b" ? Side::Black : Side::White};
    const QString notation = fields.value(4);
    if (notation.size() != 2 || notation[1] < '0' || notation[1] > '3')
        return layout;
    const int corner = notation[1].digitValue() ^ (fields.value(5) == "1" ? 1 : 0);
    if (notation[0] != 'n')
        return notation[1] == '0' || corner == 0 ? std::optional(layout) : std::nullopt;
    // The corner is as the side that starts sees it.
    constexpr std::array corners{Numbering::BottomLeft, Numbering::BottomRight, Numbering::TopLeft,
                                 Numbering::TopRight};
    layout.numbering = corners[layout.starter == Side::White ? corner : 3 - corner];
    return layout;
}

std::optional<Variant> variantOf(const Tags& tags) {
    const Variant byType = playedVariant(tags.value("GameType")).value_or(Variant::Russian);
    const std::string_view name = tags.value("Variant");
    // People also keep the name or the number of an opening line in this tag.
    const bool isNumber = !name.empty() && isDigit(name.front());
    const Variant byName = isNumber ? Variant::Russian : playedVariant(name).value_or(Variant::Russian);
    if (byName == Variant::Russian || byName == byType)
        return byType;
    return byType == Variant::Russian ? std::optional(byName) : std::nullopt;
}

std::optional<std::string> declaredOtherGame(const Tag& tag) {
    if (tag.isNamed("GameType"))
        return variantOfGameType(tag);
    if (!tag.isNamed("Variant"))
        return std::nullopt;
    // People also keep the name of an opening line in this tag, so an unknown value proves nothing.
    const auto* known = std::ranges::find(variants, plainSpelling(tag.value), &OtherGame::word);
    return known == variants.end() ? std::nullopt : std::optional<std::string>(known->name);
}

} // namespace shashki
