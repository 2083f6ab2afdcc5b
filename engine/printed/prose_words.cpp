#include "printed/prose_words.h"

#include "rules/typed_text.h"

namespace shashki {
namespace {

bool holdsPattern(std::string_view text, const QRegularExpression& pattern) {
    return QString::fromUtf8(text).contains(pattern);
}

} // namespace

QRegularExpression wordPattern(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption |
                                                              QRegularExpression::UseUnicodePropertiesOption);
}

bool speaksOfResigning(std::string_view text) {
    static const QRegularExpression words = wordPattern(R"(\b(сдал(ись|ся|ась)|сдаются|resign(s|ed))\b)");
    return holdsPattern(text, words);
}

bool speaksOfUnplayedMove(std::string_view text) {
    static const QRegularExpression words = wordPattern(
        R"(\b(угро[зж]|гроз[ия]|иде[яе]|намер|готов|диагонал|threat|intend|idea|prepar|diagonal))");
    return holdsPattern(text, words);
}

bool namesAGame(std::string_view text) {
    static const QRegularExpression words = wordPattern(
        R"(№|\b(партия|пример|задача|задание|этюд|концовка|тур|game|example|problem|study|round)\b)");
    return holdsPattern(text, words);
}

bool readsAsTitle(std::string_view line) {
    static const QRegularExpression remark = wordPattern(
        R"(\b(сдал|ничь|выигр|побед|ход\b|ходят|начина|очередь|дамк|прост|resign|draw\b|wins?\b|won\b|to (move|play)))"
        R"(|\b\p{L}[1-8]\b|^\D*+(?<=[.!?])$)");
    return namesAGame(line.substr(0, 20)) || !holdsPattern(line, remark);
}

bool mayNamePiece(std::string_view move) {
    static const QRegularExpression piece =
        wordPattern(R"(^((?-i:[ДD]\p{Ll})|д[a-h]|((?-i:B)|[бд])\h*[-–—:]\h*\p{L}|b:\h+\p{L})\d$)");
    return move.size() > 2 && (move[1] < '0' || move[1] > '9') && holdsPattern(move, piece);
}

Likeness likenessToMove(std::string_view word) {
    static const QRegularExpression close =
        wordPattern(R"(^([a-h]\d[-:x]+\w{0,3}|\w{0,3}[-:x]+[a-h]\d|\p{L}\d[-:x]\p{L}\d)([-:x]\w{1,3})*$)");
    static const QRegularExpression some =
        wordPattern(R"(^(?!.*\p{L}{4}).*\p{L}\d|^\d\d?[-:x]\d*$|^\d\d?[-:x]\d\d?[-:x])");
    constexpr std::size_t longerThanAnySlip = 40;
    if (word.size() > longerThanAnySlip)
        return Likeness::None;
    // Two neighbouring files: a short move that has lost its rank.
    const auto isFile = [](char letter) { return letter >= 'a' && letter <= 'h'; };
    if (word.size() == 2 && isFile(word[0]) && isFile(word[1]) && std::abs(word[0] - word[1]) == 1)
        return Likeness::Some;
    if (word.find_first_of("0123456789") == std::string_view::npos)
        return Likeness::None;
    const std::string plain = plainSpelling(word);
    if (holdsPattern(plain, close))
        return Likeness::Close;
    return holdsPattern(plain, some) ? Likeness::Some : Likeness::None;
}

} // namespace shashki
