#include "pdn/other_variants.h"

#include "pdn/pdn_text.h"
#include "pdn/tag_values.h"
#include "rules/typed_text.h"

#include <QRegularExpression>

namespace shashki {
namespace {

struct OtherGame {
    /// Its GameType.
    std::string_view number;
    /// How the words for it begin, in small letters.
    const char* stems;
    const char* name;
};

constexpr auto variants = std::to_array<OtherGame>({
    {"0", "chess|шахмат", QT_TRANSLATE_NOOP("Variant", "chess")},
    {"20", "international|международн|стоклеточн|10[xх×]10|100$", internationalName},
    {"23", "pool|пул$", QT_TRANSLATE_NOOP("Variant", "pool checkers")},
    {"21", "english|american|английск|американск|чекерс", QT_TRANSLATE_NOOP("Variant", "English draughts")},
    {"22", "italian|итальянск", QT_TRANSLATE_NOOP("Variant", "Italian draughts")},
    {"24", "spanish|испанск", QT_TRANSLATE_NOOP("Variant", "Spanish draughts")},
    {"27", "canadian|канадск", QT_TRANSLATE_NOOP("Variant", "Canadian draughts")},
    {"28", "portuguese|португальск", QT_TRANSLATE_NOOP("Variant", "Portuguese draughts")},
    {"29", "czech|чешск", QT_TRANSLATE_NOOP("Variant", "Czech draughts")},
    {"30", "turkish|турецк", QT_TRANSLATE_NOOP("Variant", "Turkish draughts")},
    {"31", "thai|тайск", QT_TRANSLATE_NOOP("Variant", "Thai draughts")},
    {"40", "frisian|frysk|фризск", QT_TRANSLATE_NOOP("Variant", "Frisian draughts")},
    {"41", "spantsiretti|спанцир", QT_TRANSLATE_NOOP("Variant", "Spantsiretti draughts")},
});

/// What the words of a tag or a title say of the rules.
struct NamedRules {
    bool isBrazilian = false;
    bool isGiveaway = false;
    const OtherGame* other = nullptr;
    bool hasUnknownWords = false;

    /// Nothing for two at once.
    std::optional<Variant> played() const {
        if (isGiveaway)
            return isBrazilian ? std::nullopt : std::optional(Variant::Giveaway);
        return isBrazilian ? Variant::Brazilian : Variant::Russian;
    }
};

QStringList wordsOfTag(std::string_view value) {
    static const QRegularExpression between(R"([^\w×]+)", QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromUtf8(value)
        .normalized(QString::NormalizationForm_C)
        .toLower()
        .split(between, Qt::SkipEmptyParts);
}

NamedRules rulesNamedBy(std::string_view value) {
    // The groups are Brazilian draughts, giveaway, words that change nothing, and then the other games.
    static const QRegularExpression kinds = [] {
        QString pattern =
            R"(^(?:(brazil|бразил)|(поддав|poddav|give|anti|анти|losing|suicide))"
            R"(|(russ|русск|shashki|шашк|draughts|checkers|dam[ae]s?$|away|rules|правил|game|игра|8[xх×]8|64$))";
        for (const OtherGame& game : variants)
            pattern += "|(" + QString::fromUtf8(game.stems) + ')';
        return QRegularExpression(pattern + ')');
    }();
    NamedRules rules;
    for (const QString& word : value.empty() ? QStringList() : wordsOfTag(value)) {
        const int group = kinds.match(word).lastCapturedIndex();
        rules.isBrazilian |= group == 1;
        rules.isGiveaway |= group == 2;
        rules.hasUnknownWords |= group < 1;
        if (group > 3 && (rules.other == nullptr || &variants[group - 4] < rules.other))
            rules.other = &variants[group - 4];
    }
    return rules;
}

/// By the first field of a GameType, which is a number or words.
NamedRules rulesOfGameType(std::string_view value) {
    const std::string_view field = trimmed(value.substr(0, value.find(',')));
    if (field == pdnNames[Variant::Russian].gameType || field == pdnNames[Variant::Brazilian].gameType)
        return {.isBrazilian = field == pdnNames[Variant::Brazilian].gameType};
    const auto* numbered = std::ranges::find(variants, field, &OtherGame::number);
    return numbered == variants.end() ? rulesNamedBy(field) : NamedRules{.other = numbered};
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
    NamedRules rules = rulesOfGameType(tags.value("GameType"));
    if (const NamedRules named = rulesNamedBy(tags.value("Variant")); !named.hasUnknownWords) {
        rules.isBrazilian |= named.isBrazilian;
        rules.isGiveaway |= named.isGiveaway;
    }
    return rules.played();
}

bool hasUnknownVariant(const Tags& tags) {
    // People also keep the number of an opening line in this tag.
    const std::string_view value = tags.value("Variant");
    return value.find_first_not_of("0123456789. ") != std::string_view::npos &&
           rulesNamedBy(value).hasUnknownWords;
}

std::optional<Variant> variantInTitle(std::string_view title) {
    static const QRegularExpression names(
        R"(\b(поддавк\w+|giveaway|бразильск\w+ (шашк|правил)|brazilian (draughts|checkers|rules)))",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::CaseInsensitiveOption);
    const QString found = names.match(QString::fromUtf8(title)).captured();
    return found.isEmpty() ? std::nullopt : rulesNamedBy(found.toStdString()).played();
}

std::optional<Side> solverNamedBy(const Tags& tags) {
    static const QRegularExpression sides(
        R"(^(?:за )?(?:(w|white|б|бел|белы[емх]и?)|(b|black|ч|ч[её]рн|ч[её]рны[емх]и?))$)");
    const int group = sides.match(wordsOfTag(tags.value(solverTag)).join(' ')).lastCapturedIndex();
    return group < 1 ? std::nullopt : std::optional(group == 1 ? Side::White : Side::Black);
}

bool hasUnknownSolver(const Tags& tags) {
    return !knownValue(tags, solverTag).isEmpty() && !solverNamedBy(tags);
}

std::optional<std::string> declaredOtherGame(const Tag& tag) {
    const bool isType = tag.isNamed("GameType");
    if (!isType && !tag.isNamed("Variant"))
        return std::nullopt;
    const NamedRules rules = isType ? rulesOfGameType(tag.value) : rulesNamedBy(tag.value);
    if (rules.other != nullptr && !rules.hasUnknownWords)
        return rules.other->name;
    if (isType && (rules.hasUnknownWords || !layoutOf(tag.value)))
        return "GameType " + shortened(tag.value);
    return std::nullopt;
}

} // namespace shashki
