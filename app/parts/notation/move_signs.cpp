#include "notation/move_signs.h"

#include <QCoreApplication>

namespace shashki {
namespace {

constexpr auto knownSigns = std::to_array<MoveSign>({
    {7, "□", QT_TRANSLATE_NOOP("MoveSign", "Only move")},
    {10, "=", QT_TRANSLATE_NOOP("MoveSign", "The position is equal")},
    {13, "∞", QT_TRANSLATE_NOOP("MoveSign", "The position is unclear")},
    {14, "⩲", QT_TRANSLATE_NOOP("MoveSign", "White is slightly better")},
    {15, "⩱", QT_TRANSLATE_NOOP("MoveSign", "Black is slightly better")},
    {16, "±", QT_TRANSLATE_NOOP("MoveSign", "White is clearly better")},
    {17, "∓", QT_TRANSLATE_NOOP("MoveSign", "Black is clearly better")},
    {18, "+−", QT_TRANSLATE_NOOP("MoveSign", "White is winning")},
    {19, "−+", QT_TRANSLATE_NOOP("MoveSign", "Black is winning")},
});

bool isAssessment(std::uint8_t glyph) {
    return glyph >= knownSigns[1].glyph && glyph <= knownSigns.back().glyph;
}

bool hasSign(const Notes& notes, const MoveSign& sign) {
    return std::ranges::count(notes.glyphs, sign.glyph) > 0;
}

} // namespace

QString MoveSign::meaning() const {
    return QCoreApplication::translate("MoveSign", untranslatedMeaning);
}

std::span<const MoveSign> moveSigns() {
    return knownSigns;
}

void toggleSign(Notes& notes, const MoveSign& sign) {
    if (std::erase(notes.glyphs, sign.glyph) > 0)
        return;
    if (isAssessment(sign.glyph))
        std::erase_if(notes.glyphs, isAssessment);
    notes.glyphs.push_back(sign.glyph);
}

QString signsText(const Notes& notes) {
    QString text = QString::fromLatin1(markText(notes.mark));
    for (const MoveSign& sign : notes.glyphs.empty() ? std::span<const MoveSign>() : knownSigns)
        if (hasSign(notes, sign))
            text += QChar(QChar::Nbsp) + QString(sign.sign);
    return text;
}

QStringList signsInWords(const Notes& notes) {
    QStringList lines;
    for (const MoveSign& sign : knownSigns)
        if (hasSign(notes, sign))
            lines << QString(sign.sign) + "  " + sign.meaning();
    return lines;
}

QString resultSign(GameResult result) {
    if (result == GameResult::Unfinished)
        return {};
    return result == GameResult::Draw ? "½–½" : QString::fromLatin1(resultText(result)).replace('-', u'–');
}

} // namespace shashki
