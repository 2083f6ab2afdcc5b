#include "analysis/game_words.h"

#include "library/library.h"
#include "pdn/move_times.h"
#include "pdn/tag_values.h"
#include "place/clock_words.h"
#include "widgets/language.h"
#include "widgets/long_text.h"

#include <QDir>
#include <QRegularExpression>

namespace shashki {
namespace {

QString starOf(const GameTabs& tabs, int index) {
    return tabs.contents(index).isModified ? "*" : "";
}

} // namespace

QString tabName(const GameTabs& tabs, int index, const BookSet& books) {
    const GameTree& tree = tabs.contents(index).now.record.tree;
    QString name = tabs.gameName(index);
    if (name.isEmpty())
        name = excerptOf(books.openingOf(tree.mainLine()).text(), 100);
    if (name.isEmpty() && !tree.start().isStart())
        name = Tr::tr("Position, %1 against %2")
                   .arg(tree.start().pieces(Side::White).count())
                   .arg(tree.start().pieces(Side::Black).count());
    return name.isEmpty() ? Tr::tr("Analysis") : name;
}

QString tabSubject(const GameTabs& tabs, int index, const BookSet& books) {
    const QString& path = tabs.origin(index).path;
    return joinNonEmpty({tabName(tabs, index, books) + starOf(tabs, index),
                         path.isEmpty() ? path : excerptOf(baseName(path), 66)},
                        " — ");
}

std::vector<TabRow::Tab> tabTitles(const GameTabs& tabs, const BookSet& books) {
    static const QRegularExpression initials(R"(( ?\p{Lu}\.){1,2}(?= –|$))");
    std::vector<TabRow::Tab> titles;
    for (int index = 0; index < tabs.count(); ++index) {
        QString name = tabName(tabs, index, books);
        const QStringList tip{name, excerptOf(occasionOf(tabs.contents(index).now.record.tags), 200),
                              QDir::toNativeSeparators(tabs.origin(index).path),
                              tabs.contents(index).isModified ? Tr::tr("Has changes that are not saved")
                                                              : QString()};
        titles.push_back(
            {excerptOf(name.remove(initials), 30) + starOf(tabs, index), joinNonEmpty(tip, "\n")});
    }
    return titles;
}

QString occasionOf(const Tags& tags) {
    const std::optional<BySide<TimeControl>> controls = timeControlsOf(tags);
    return joinNonEmpty({knownValue(tags, "Event"), GameDate::parse(knownValue(tags, "Date")).text(),
                         controls ? timeControlText(*controls) : QString()},
                        ", ");
}

} // namespace shashki
