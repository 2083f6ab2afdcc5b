#include "pdn/printed_position.h"

#include <QRegularExpression>

namespace shashki {
namespace {

QRegularExpression wordPattern(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption |
                                                              QRegularExpression::UseUnicodePropertiesOption);
}

std::optional<Side> sideNamed(const QString& word) {
    static const QRegularExpression name =
        wordPattern("^(?:(бел|белы[ехм]|б|white|w)|ч[её]рн|ч[её]рны[ехм]|ч|black|b)$");
    const QRegularExpressionMatch match = name.match(word);
    if (!match.hasMatch())
        return std::nullopt;
    return match.capturedLength(1) > 0 ? Side::White : Side::Black;
}

/// Takes a phrase such as "ход чёрных" out of `text`.
Side takeSideToMove(QString& text) {
    static const QRegularExpression phrase =
        wordPattern(R"((?|(?:ход\w*|начинают)\s+(?:за\s+)?(белы\w+|ч[её]рны\w+))"
                    R"(|(белые|ч[её]рные)\s+(?:начинают|ходят))"
                    R"(|(white|black)\s+(?:to\s+)?(?:move|play)s?))");
    const QRegularExpressionMatch match = phrase.match(text);
    if (!match.hasMatch())
        return Side::White;
    const Side side = sideNamed(match.captured(1)).value_or(Side::White);
    text.replace(match.capturedStart(), match.capturedLength(), ';');
    return side;
}

/// Sorts the words of the text into the two lists of a FEN.
class PieceLists {
public:
    void read(const QString& word) {
        static const QRegularExpression oneKing = wordPattern("^(дамка|king)$");
        static const QRegularExpression kings = wordPattern("^(дамки|дам|д|kings|k)$");
        static const QRegularExpression men =
            wordPattern(R"(^(прост\w*|пр|шашк\w*|ш|m[ae]n|pieces?|checkers?|;)$)");
        static const QRegularExpression filler = wordPattern(R"(^(и|на|and|on|at|\(\d+\))$)");
        static const QRegularExpression crownAfter = wordPattern(R"(^\((дамка|д|king|k)\)$)");
        static const QRegularExpression digit = wordPattern(R"(\d)");
        if (const std::optional<Side> side = sideNamed(word)) {
            side_ = side;
            named_[*side] = true;
            kingsToCome_ = 0;
        } else if (word.contains(oneKing)) {
            kingsToCome_ = 1;
        } else if (word.contains(kings)) {
            kingsToCome_ = squareCount;
        } else if (word.contains(men)) {
            kingsToCome_ = 0;
        } else if (word.contains(crownAfter) && side_ && !items_[*side_].isEmpty()) {
            items_[*side_].last().prepend('K');
        } else if (!word.contains(filler)) {
            if (word.contains(digit))
                addPiece(word);
            else
                side_.reset();
        }
    }

    std::optional<Expected<Position, FenError>> position(Side toMove) const {
        if (!named_[Side::White] || !named_[Side::Black] ||
            (items_[Side::White].isEmpty() && items_[Side::Black].isEmpty()))
            return std::nullopt;
        if (!stray_.isEmpty())
            return FenError{FenError::Reason::NotASquare, stray_.toStdString()};
        const QString fen = QStringLiteral("%1:W%2:B%3")
                                .arg(toMove == Side::White ? "W" : "B", items_[Side::White].join(','),
                                     items_[Side::Black].join(','));
        return parseFen(fen.toStdString());
    }

private:
    void addPiece(QString word) {
        static const QRegularExpression crown = wordPattern(R"(^[дкk](?=\w\d|\d))");
        if (!side_) {
            // A number may be that of a diagram, or a year. A square after a word that we do not know
            // may be a king or a man, of either side.
            if (word.front().isLetter() && stray_.isEmpty() && (named_[Side::White] || named_[Side::Black]))
                stray_ = word;
            return;
        }
        const bool isKing = word.contains(crown) || kingsToCome_ > 0;
        items_[*side_] << (isKing ? "K" : "") + word.remove(crown);
        kingsToCome_ = std::max(0, kingsToCome_ - 1);
    }

    std::optional<Side> side_;
    BySide<bool> named_;
    BySide<QStringList> items_;
    int kingsToCome_ = 0;
    QString stray_;
};

} // namespace

std::optional<Expected<Position, FenError>> parsePrintedPosition(const QString& text) {
    static const QRegularExpression word = wordPattern(R"(\(\w+\)|\w+|;)");
    if (std::cmp_greater(text.size(), maxFenBytes))
        return std::nullopt;
    QString rest = text;
    const Side toMove = takeSideToMove(rest);
    PieceLists lists;
    for (auto words = word.globalMatch(rest); words.hasNext();)
        lists.read(words.next().captured());
    return lists.position(toMove);
}

} // namespace shashki
