#include "printed/prose_words.h"

#include "pdn/pdn_text.h"
#include "rules/move_text.h"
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

bool says(std::string_view text, Saying saying) {
    // In the order of Saying.
    static const std::array patterns{
        wordPattern(
            R"(\b(не|ни|нельзя|плохо|слаб(о|ее)|хуже|ошибочно|опасно|рано|если|бы|или|либо|вместо|из-за|ввиду|так как)"
            R"(|потому что|в случае|(воз)?можно|например|not|no|cannot|bad|weak(er)?|worse|wrong|if|or|instead of)"
            R"(|because|due to|in view of|since|[cw]ould|might)\b|n['’]t\b|\b(на|при|on)$)"
            R"(|\b(избег|avoid|угро[зж]|гроз[ия]|иде[яе]|намер|диагонал|ложн|проигрыва|мог(л|ут)|threat|intend|idea|diagonal))"
            R"(|^(вариант\h*)?([бвгдb-e]|ii+)\h*[).]$)"),
        wordPattern(
            R"(\b(далее|дальше|затем|потом|поэтому|правильно|верно|then|so|therefore|next|correct)\b|:$|^[аa]\)$)"
            R"(|\b(последовал|сыгра[лн]|игра[юе]т|ответ|отвеча|продолж|реша[ею]т|решение|выигрывает|избрал|выбрал)"
            R"(|played|plays|followed|replied|answer|continu|chose|solution))"),
        wordPattern(
            R"(^((здесь|тут|тоже|также|было|бы|is|was|would|be|also)\h+)*)"
            R"((невозможно|нельзя|плохо|слаб(о|ее)|хуже|проигрывает|не\h+(год|прох|спас|реш|выигр|помог)\w+)"
            R"(|impossible|bad|weak(er)?|worse|wrong|loses|fails)\h*([,.;:!]|из-за|ввиду|because|due|to\b))"),
        wordPattern(R"(^(сдал(ись|ся|ась)|сдаются|resign(s|ed))\b)"),
        wordPattern(R"(жереб|летающ|ballot|flying)"),
        wordPattern(R"(^((?![зl])\p{L}|напр|ср|см|cf)$)"),
        wordPattern(
            R"(№|\b(партия|пример|задача|задание|этюд|концовка|тур|game|example|problem|study|round)\b)"),
        wordPattern(
            R"(\b(сдал|ничь|выигр|побед|ход\b|ходят|начина|очередь|дамк|прост|resign|draw\b|wins?\b|won\b|to (move|play)))"
            R"(|\b\p{L}[1-8]\b|^\D*+(?<=[.!?])$)")};
    return holdsPattern(text, patterns.at(static_cast<std::size_t>(saying)));
}

std::vector<Label> labelsIn(std::string_view text) {
    static const QRegularExpression label = wordPattern(
        R"((?:^|\n|[.!?;]\h|\h(?=№))\h*+\K(?:(задача|задание|этюд|концовка|позиция|диаграмма|пример|упражнение|партия|ответ)"
        R"(|решение|problem|exercise|position|diagram|study|puzzle|example|game|answer|solution)\h*+)?)"
        R"((№|No?\.?|#)?\h*+(\d{1,5})(?:[.):](?![.\d]{2})|(?=\h*\n)|(?(1)\b|(?(2)\b|(?!)))))");
    std::vector<Label> labels;
    const QString words = isUtf8(text) ? QString::fromUtf8(text) : QString();
    qsizetype passed = 0;
    std::size_t bytes = 0;
    const auto byteAt = [&](qsizetype place) {
        bytes += QStringView(words).sliced(passed, place - passed).toUtf8().size();
        passed = place;
        return bytes;
    };
    for (const QRegularExpressionMatch& found : label.globalMatch(words))
        labels.push_back({byteAt(found.capturedStart()), byteAt(found.capturedEnd()),
                          found.captured(3).toInt(), found.captured(1).toLower(),
                          found.capturedStart(3) == found.capturedStart()});
    return labels;
}

std::size_t answersHeadingLength(std::string_view text) {
    static const QRegularExpression heading = wordPattern(
        R"(^(ответы|решения|answers|solutions)\b([\p{L}\h]{0,40}[:.]?\h*\n|\h*[:.](?=\h*[№\d])))");
    return heading.match(QString::fromUtf8(text.substr(0, 120))).captured().toUtf8().size();
}

std::string unscanned(std::string_view word) {
    // Each digit follows only the files that have a dark square on its rank.
    static const std::array confusions{std::pair(wordPattern(R"((?<=[acegасе])[lIІ](?=$|[^\w]|[xх]))"), "1"),
                                       std::pair(wordPattern(R"((?<=[acegасе])з(?=$|[^\w]|[xх]))"), "3"),
                                       std::pair(wordPattern(R"((?<=[bdfhьвн])б(?=$|[^\w]|[xх]))"), "6"),
                                       std::pair(wordPattern(R"(\b6(?=[2468]\b))"), "b")};
    QString text = QString::fromUtf8(word);
    for (const auto& [scanned, meant] : confusions)
        text.replace(scanned, meant);
    return text.toStdString();
}

Likeness likenessToMove(std::string_view word) {
    // A word in one script and one case, but for two neighbouring files: a short move without its rank.
    static const QRegularExpression ordinary = wordPattern(
        R"((?-i)^(?!(ab|bc|cd|de|ef|fg|gh|ba|cb|dc|ed|fe|gf|hg)$)([A-Z]?[a-z]+|[A-Z]+|[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+):?$)");
    static const QRegularExpression close =
        wordPattern(R"(^([a-h]\d[-:x]+\w{0,3}|\w{0,3}[-:x]+[a-h]\d|\p{L}\d[-:x]\p{L}\d)([-:x]\w{1,3})*$)");
    static const QRegularExpression some =
        wordPattern(R"(^(?!.*\p{L}{4}).*\p{L}\d|^\d\d?[-:x]\d*$|^\d\d?[-:x]\d\d?[-:x]|^[a-h]:?\w\w?$)");
    constexpr std::size_t longerThanAnySlip = 40;
    if (word.size() > longerThanAnySlip || holdsPattern(word, ordinary))
        return Likeness::None;
    const std::string mended = unscanned(word);
    const std::string plain = plainSpelling(mended);
    if (holdsPattern(plain, close) || (mended != word && !isDigit(word.front()) && spellsMove(plain)))
        return Likeness::Close;
    return holdsPattern(plain, some) ? Likeness::Some : Likeness::None;
}

} // namespace shashki
