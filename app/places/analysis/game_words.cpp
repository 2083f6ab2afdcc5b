#include "analysis/game_words.h"

#include "library/library.h"
#include "pdn/move_times.h"
#include "pdn/tag_values.h"
#include "place/clock_words.h"
#include "widgets/language.h"
#include "widgets/long_text.h"

#include <QDir>

namespace shashki {
namespace {

QString titleOf(const GameTabs& tabs, int index, int longestPart, const QString& separator) {
    const QString name = tabs.gameName(index);
    const QString& path = tabs.origin(index).path;
    QStringList parts{excerptOf(name.isEmpty() && path.isEmpty() ? Tr::tr("Analysis") : name, longestPart),
                      path.isEmpty() ? path : excerptOf(baseName(path), 2 * longestPart / 3)};
    parts.removeAll(QString());
    if (tabs.contents(index).isModified)
        parts.front() += '*';
    return parts.join(separator);
}

} // namespace

QString tabSubject(const GameTabs& tabs, int index) {
    return titleOf(tabs, index, 100, " — ");
}

std::vector<TabRow::Tab> tabTitles(const GameTabs& tabs) {
    std::vector<TabRow::Tab> titles;
    for (int index = 0; index < tabs.count(); ++index) {
        const QStringList tip{
            tabs.gameName(index), excerptOf(occasionOf(tabs.contents(index).now.record.tags), 200),
            QDir::toNativeSeparators(tabs.origin(index).path),
            tabs.contents(index).isModified ? Tr::tr("Has changes that are not saved") : QString()};
        titles.push_back({titleOf(tabs, index, 22, " · "), joinNonEmpty(tip, "\n")});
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
