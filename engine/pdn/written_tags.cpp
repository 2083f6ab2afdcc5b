#include "pdn/written_tags.h"

#include "pdn/other_variants.h"
#include "pdn/pdn_text.h"
#include "rules/fen.h"

#include <QStringList>

namespace shashki {
namespace {

QString inLatinLetters(QChar character) {
    static const QString russian = QStringLiteral("абвгдеёжзийклмнопрстуфхцчшщъыьэюя");
    static const QStringList latin =
        QStringLiteral("a,b,v,g,d,e,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya")
            .split(',');
    if (character.unicode() < 0x80 && character.isLetterOrNumber())
        return character;
    return latin.value(russian.indexOf(character.toLower()), "_");
}

/// A capital, then letters, digits and underscores.
std::string validTagName(const Tag& tag) {
    QString name;
    for (const QChar character : QString::fromStdString(tag.name))
        name += inLatinLetters(character);
    const Tag renamed{name.toStdString(), {}};
    // A new spelling must not give a tag a say in how the game is read.
    const bool gainsMeaning = !renamed.isNamed(tag.name) &&
                              std::ranges::any_of(std::array{"FEN", "GameType", "Variant", "Result"},
                                                  [&](const char* each) { return renamed.isNamed(each); });
    if (name.isEmpty() || !name[0].isLetter() || gainsMeaning)
        name.prepend('X');
    name[0] = name[0].toUpper();
    return name.left(maxTagNameBytes).toStdString();
}

bool isStandardTermination(const std::string& value) {
    static const QStringList values{"abandoned", "adjudication",     "death",        "emergency",
                                    "normal",    "rules infraction", "time forfeit", "unterminated"};
    return values.contains(QString::fromStdString(value), Qt::CaseInsensitive);
}

} // namespace

Tags writtenTags(const GameRecord& game) {
    const Variant variant = game.tree.start().variant();
    Tags tags;
    for (const Tag& tag : game.tags) {
        Tag valid{validTagName(tag), tag.value};
        if (valid.isNamed("Termination") && !isStandardTermination(tag.value))
            valid.name = terminationDetailsTag;
        // A tag must not change the rules by which the moves are read.
        if (const auto named = variantOf({valid});
            hasUnknownVariant({valid}) || (valid.isNamed("Variant") && named != variant &&
                                           (named != Variant::Russian || !pdnNames[variant].variant.empty())))
            valid.name = "XVariant";
        tags.append(std::move(valid));
    }
    // A Result tag in words that we do not know, such as "adjourned", says more than `*` would.
    const std::string_view said = tags.value("Result");
    if (game.result != GameResult::Unfinished || trimmed(said).empty() || readResult(said))
        tags.set("Result", std::string(resultText(game.result)));
    tags.set("GameType", std::string(pdnNames[variant].gameType));
    if (variantOf(tags) != variant)
        tags.set("Variant", std::string(pdnNames[variant].variant));
    if (!game.tree.start().isStart() || tags.contains("FEN"))
        tags.set("FEN", toFen(game.tree.start()));
    return tags;
}

} // namespace shashki
