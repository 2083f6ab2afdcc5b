#include "widgets/long_text.h"

#include <QRegularExpression>

namespace shashki {

QString withBreakableWords(QStringView text) {
    constexpr int longestWord = 400;
    constexpr QChar zeroWidthSpace(0x200B);
    QString broken;
    broken.reserve(text.size());
    int length = 0;
    for (const QChar character : text) {
        length = character == ' ' ? 0 : length + 1;
        if (length > longestWord && !character.isLowSurrogate()) {
            broken += zeroWidthSpace;
            length = 0;
        }
        broken += character;
    }
    return broken;
}

QString withUnbrokenMoves(QString text) {
    static const QRegularExpression inMove("((?<=[a-h][1-8])-(?=[a-h][1-8])|…(?=[a-h]))");
    return text.replace(inMove, "\\1\u2060");
}

QString excerptOf(const QString& text, int longest) {
    return text.size() <= longest ? text
                                  : text.left(longest - (text[longest].isLowSurrogate() ? 1 : 0)) + u'…';
}

QString withoutWordsBeyond(const QString& text, const QFontMetrics& metrics, int width,
                           Qt::TextElideMode from) {
    QString cut = metrics.elidedText(text, from, width);
    if (cut == text)
        return text;
    const qsizetype kept = std::ranges::mismatch(cut, text).in1 - cut.begin();
    const qsizetype headEnd = text.lastIndexOf(' ', kept);
    const qsizetype tailStart = text.indexOf(' ', text.size() - (cut.size() - kept - 1));
    if (headEnd < 0)
        return cut;
    static const QRegularExpression lastMoveNumber(R"( \d+\.$)");
    return text.left(headEnd).remove(lastMoveNumber) + u'…' +
           (tailStart < 0 ? QString() : text.mid(tailStart));
}

QString joinNonEmpty(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace shashki
