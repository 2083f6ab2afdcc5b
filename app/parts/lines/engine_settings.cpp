#include "lines/engine_settings.h"

#include "widgets/commands.h"

#include <QThread>

namespace shashki {
namespace {

/// Offers the values from the least to `most`, each being `next` of the one before.
QMenu* makeNumberMenu(QWidget* owner, const Words& title, Settings& settings, const NumberSetting& setting,
                      int most, const std::function<int(int)>& next) {
    std::vector<std::pair<int, Words>> choices;
    for (int value = setting.least; value <= std::min(most, setting.most); value = next(value))
        choices.emplace_back(value, [value] { return QString::number(value); });
    return makeValueMenu(owner, title, settings, setting, choices);
}

} // namespace

QMenu* makeEngineSettingsMenu(QWidget* owner, Settings& settings) {
    QMenu* menu = makeMenu(owner, [] { return Tr::tr("Engine settings"); });
    addMenuCommand(menu, "engine-arrows", [] {
        return Tr::tr("&Arrows on the board");
    }).toggles(settings, engineArrowsSetting);
    menu->addMenu(makeNumberMenu(
        menu, [] { return Tr::tr("&Lines"); }, settings, lineCountSetting, lineCountSetting.most,
        [](int lines) { return lines + 1; }));
    menu->addMenu(makeNumberMenu(
        menu, [] { return Tr::tr("T&hreads"); }, settings, threadsSetting, QThread::idealThreadCount(),
        [](int threads) { return threads + (threads < 8 ? 1 : 4); }));
    menu->addMenu(makeNumberMenu(
        menu, [] { return Tr::tr("Hash &memory, MB"); }, settings, hashSetting, hashSetting.most,
        [](int megabytes) { return 2 * megabytes; }));
    return menu;
}

} // namespace shashki
