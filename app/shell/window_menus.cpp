#include "shell/window_menus.h"

#include "common/actions.h"
#include "common/theme.h"
#include "place/board_settings.h"
#include "place/stage.h"
#include "shell/menu_letters.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QShortcut>

namespace shashki {

WindowMenus::WindowMenus(Settings& settings) {
    menus_[Menu::Game] = makeMenu(this, [] { return tr("&Game"); });
    menus_[Menu::Edit] = makeMenu(this, [] { return tr("&Edit"); });
    menus_[Menu::View] = makeMenu(this, [] { return tr("&View"); });
    menus_[Menu::Engine] = makeMenu(this, [] { return tr("E&ngine"); });
    for (QMenu* menu : std::as_const(menus_)) {
        addMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [menu] { separateMenuLetters(*menu); });
    }
    addHelpMenu();
    // Alt with a letter needs the layout of the menus' language; this key needs none.
    auto* openMenus = new QShortcut(Qt::Key_F10, this);
    connect(openMenus, &QShortcut::activated, this, [this] { setActiveAction(actions().constFirst()); });

    shared_[Menu::Game] = {makeAction(this, {"quit", [] { return tr("&Quit"); }, {Qt::CTRL | Qt::Key_Q}},
                                      [this] { emit quitWanted(); })};
    shared_[Menu::Edit] = {
        makeAction(this, {"type-move", [] { return tr("Type a &move"); }, {Qt::Key_Slash}},
                   [this] { place_->stage().askForTypedMove(); }),
        makeToggle(this, {"one-click", [] { return tr("&One-click moves"); }}, settings, oneClickSetting)};
    shared_[Menu::View] = makeViewActions(settings);
}

QList<QAction*> WindowMenus::makeViewActions(Settings& settings) {
    const QMenu* board = makeChoiceMenu(
        this, [] { return tr("&Board"); }, settings, boardThemeSetting,
        {[] { return tr("Walnut"); }, [] { return tr("Tournament"); }, [] { return tr("Slate"); }});
    const QMenu* appearance = makeChoiceMenu(
        this, [] { return tr("&Appearance"); }, settings, appearanceSetting,
        {[] { return tr("As the system"); }, [] { return tr("Light"); }, [] { return tr("Dark"); }});
    const QMenu* notation =
        makeChoiceMenu(this, [] { return tr("&Notation"); }, settings, notationSetting,
                       {[] { return tr("Full: c3-d4"); }, [] { return tr("Short: cd4"); }});
    const QMenu* animation = makeChoiceMenu(this, [] { return tr("Ani&mation"); }, settings, animationSetting,
                                            {[] { return tr("Off"); }, [] { return tr("Fast"); },
                                             [] { return tr("Normal"); }, [] { return tr("Slow"); }});
    // Each language is named in itself, so that it can be found from any other.
    const QMenu* language =
        makeChoiceMenu(this, [] { return tr("&Language"); }, settings, languageSetting,
                       {[] { return tr("As the system"); }, [] { return QStringLiteral("English"); },
                        [] { return QStringLiteral("Русский"); }});
    return {
        makeAction(this, {"flip", [] { return tr("&Flip the board"); }, {Qt::Key_F}},
                   [this] { place_->stage().flip(); }),
        makeToggle(this, {"coordinates", [] { return tr("&Coordinates"); }}, settings, coordinatesSetting),
        makeToggle(this, {"sound", [] { return tr("&Sound"); }}, settings, soundSetting),
        nullptr,
        board->menuAction(),
        appearance->menuAction(),
        notation->menuAction(),
        animation->menuAction(),
        language->menuAction()};
}

void WindowMenus::addHelpMenu() {
    QMenu* help = help_ = makeMenu(this, [] { return tr("&Help"); });
    addMenu(help);
    help->addAction(
        makeAction(this, {"how-to-move", [] { return tr("&How to move"); }, {Qt::Key_F1}}, [this] {
            const QStringList paragraphs{
                tr("Click a piece and then a square, or drag it there. A piece in a red frame must capture."),
                tr("Enter a multiple capture hop by hop, or just by its last square. If several routes end "
                   "there, the board asks which. Esc cancels."),
                tr("Without a mouse: press / and type a move such as cd4. Or press Enter for a cursor, move "
                   "it with the arrow keys, and pick squares with Enter.")};
            showMessage(tr("How to move"), paragraphs.join("\n\n"));
        }));
    help->addAction(makeAction(this, {"about", [] { return tr("&About Shashki"); }}, [this] {
        showMessage(
            tr("About Shashki"),
            tr("Shashki %1: Russian draughts.\n\nFree software under the MIT licence, built with Qt %2.")
                .arg(QCoreApplication::applicationVersion(), qVersion()));
    }));
}

void WindowMenus::showMessage(const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Ok, window());
    box->setIconPixmap(window()->windowIcon().pixmap(8 * gridStep));
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void WindowMenus::showFor(Place& place) {
    place_ = &place;
    for (auto entry = menus_.cbegin(); entry != menus_.cend(); ++entry) {
        QMenu* menu = entry.value();
        const QList<QAction*> actions =
            place.actions(entry.key()) + QList<QAction*>{nullptr} + shared_.value(entry.key());
        menu->clear();
        for (QAction* action : actions) {
            if (!action)
                menu->addSeparator();
            else if (!menu->actions().contains(action))
                menu->addAction(action);
        }
        menu->menuAction()->setEnabled(actions.size() > 1);
    }
}

} // namespace shashki
