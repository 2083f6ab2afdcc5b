#include "shell/window_menus.h"

#include "place/board_settings.h"
#include "share/picture_menu.h"
#include "share/printing.h"
#include "shell/main_window.h"
#include "shell/manual_window.h"
#include "shell/menu_letters.h"
#include "shell/profile_menu.h"
#include "state/captures_setting.h"
#include "widgets/actions.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QShortcut>

namespace shashki {

WindowMenus::WindowMenus(MainWindow& window, AppContext& context) : window_(window) {
    menus_[Menu::Game] = makeMenu(this, [] { return tr("&Game"); });
    menus_[Menu::Edit] = makeMenu(this, [] { return tr("&Edit"); });
    menus_[Menu::View] = makeMenu(this, [] { return tr("&View"); });
    menus_[Menu::Engine] = makeMenu(this, [] { return tr("E&ngine"); });
    menus_[Menu::Help] = makeMenu(this, [] { return tr("&Help"); });
    for (QMenu* menu : std::as_const(menus_)) {
        addMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [menu] { separateMenuLetters(*menu); });
    }
    players_ = insertMenu(menus_[Menu::Help]->menuAction(), new ProfileMenu(context.profiles, &window));
    // Alt with a letter needs the layout of the menus' language; this key needs none.
    auto* openMenus = new QShortcut(Qt::Key_F10, this);
    connect(openMenus, &QShortcut::activated, this, [this] { setActiveAction(actions().constFirst()); });

    listGameCommands(context);
    listViewCommands(context.settings);
    listHelpCommands();
}

void WindowMenus::listGameCommands(AppContext& context) {
    const auto shownBoard = [this]() -> BoardWidget& { return window_.currentPlace().stage().board(); };
    const auto print = [this, &context, shownBoard] {
        offerGamePrintout(
            &window_, *window_.currentPlace().printableGame(),
            {.notation = context.settings.get(notationSetting), .flipped = shownBoard().isFlipped()});
    };
    shared_.append(Menu::Game, window_.places().analysis.files().openActions());
    shared_.append(Menu::Game, {nullptr, makePictureMenu(&window_, context, shownBoard)->menuAction()});
    shared_.add(
        Menu::Game,
        {{"print-game", QT_TR_NOOP("Print or save as PD&F…"), {Qt::CTRL | Qt::Key_P}, print},
         {},
         {"back-up", QT_TR_NOOP("Back &up all data…"), {}, [this] { window_.askToBackUp(); }},
         {"restore-backup", QT_TR_NOOP("Restore from a bac&kup…"), {}, [this] { window_.askToRestore(); }},
         {"quit", QT_TR_NOOP("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); }}});
    shared_.add(Menu::Edit, {{"type-move", QT_TR_NOOP("Type a &move"), {Qt::Key_Slash}, [this] {
                                  window_.currentPlace().stage().askForTypedMove();
                              }}});
    shared_.append(Menu::Edit, {makeToggle(this, {"one-click", [] { return tr("&One-click moves"); }},
                                           context.settings, oneClickSetting)});
    shared_.add(Menu::Engine,
                {{"tables", QT_TR_NOOP("Endgame &tables…"), {}, [this] { window_.showTablesDialog(); }}});
}

void WindowMenus::listViewCommands(Settings& settings) {
    const QMenu* board = makeChoiceMenu(
        this, [] { return tr("&Board"); }, settings, boardThemeSetting,
        {[] { return tr("Walnut"); }, [] { return tr("Tournament"); }, [] { return tr("Slate"); }});
    const QMenu* appearance = makeChoiceMenu(
        this, [] { return tr("&Appearance"); }, settings, appearanceSetting,
        {[] { return tr("As the system"); }, [] { return tr("Light"); }, [] { return tr("Dark"); }});
    const QMenu* notation =
        makeChoiceMenu(this, [] { return tr("&Notation"); }, settings, notationSetting,
                       {[] { return tr("Full: c3-d4"); }, [] { return tr("Short: cd4"); }});
    const QMenu* captures = makeChoiceMenu(
        this, [] { return tr("Captures in &PDN"); }, settings, capturesSetting,
        {[] { return tr("Standard: c3:e5"); }, [] { return tr("For programs that need it: c3xe5"); }});
    const QMenu* animation = makeChoiceMenu(this, [] { return tr("Ani&mation"); }, settings, animationSetting,
                                            {[] { return tr("Off"); }, [] { return tr("Fast"); },
                                             [] { return tr("Normal"); }, [] { return tr("Slow"); }});
    // Each language is named in itself, so that it can be found from any other.
    const QMenu* language =
        makeChoiceMenu(this, [] { return tr("&Language"); }, settings, languageSetting,
                       {[] { return tr("As the system"); }, [] { return QStringLiteral("English"); },
                        [] { return QStringLiteral("Русский"); }});
    shared_.add(Menu::View, {{"flip",
                              QT_TR_NOOP("&Flip the board"),
                              {Qt::CTRL | Qt::Key_B},
                              [this] { window_.currentPlace().stage().flip(); }},
                             {"board-only", QT_TR_NOOP("&Only the board"), {Qt::Key_F11}, [this] {
                                  window_.setBoardOnly(!window_.isFullScreen());
                              }}});
    shared_.append(
        Menu::View,
        {makeToggle(this, {"coordinates", [] { return tr("&Coordinates"); }}, settings, coordinatesSetting),
         makeToggle(this, {"sound", [] { return tr("&Sound"); }}, settings, soundSetting), nullptr,
         board->menuAction(), appearance->menuAction(), notation->menuAction(), captures->menuAction(),
         animation->menuAction(), language->menuAction(), nullptr});
    int number = 0;
    for (Place* place : window_.places().all()) {
        const QString digit = QString::number(++number);
        const ActionSpec spec{
            "place-" + digit, [place] { return place->title(); }, {QKeySequence("Ctrl+" + digit)}};
        shared_.append(Menu::View, {makeAction(place, spec, [this, place] { window_.showPlace(*place); })});
    }
}

void WindowMenus::listHelpCommands() {
    const auto learn = [this] { window_.showFirstSteps(); };
    const auto explain = [this] {
        const QStringList paragraphs{
            tr("Click a piece and then a square, or drag it there. A piece in a red frame must capture."),
            tr("Enter a multiple capture hop by hop, or just by its last square. If several routes end "
               "there, the board asks which. Esc cancels."),
            tr("While the computer thinks, you can enter your next move. It is played at once if it is "
               "legal."),
            tr("Without a mouse: just type moves, such as cd4 ba5. Or press Enter for a cursor, move "
               "it with the arrow keys, and pick squares with Enter.")};
        showMessage(tr("How to move"), paragraphs.join("\n\n"));
    };
    const auto about = [this] {
        showMessage(tr("About Shashki"),
                    tr("Shashki %1: Russian and Brazilian draughts, and giveaway.\n\nFree software under the "
                       "MIT licence, built with Qt %2.")
                        .arg(QCoreApplication::applicationVersion(), qVersion()));
    };
    shared_.add(Menu::Help, {{"first-steps", QT_TR_NOOP("&First steps: learn the rules"), {}, learn},
                             {"how-to-move", QT_TR_NOOP("&How to move"), {Qt::Key_F1}, explain},
                             {"manual",
                              QT_TR_NOOP("&Manual"),
                              {Qt::SHIFT | Qt::Key_F1},
                              [this] { (new ManualWindow(&window_))->show(); }},
                             {"about", QT_TR_NOOP("&About Shashki"), {}, about}});
}

void WindowMenus::showMessage(const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Ok, window());
    box->setIconPixmap(window()->windowIcon().pixmap(8 * gridStep));
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void WindowMenus::showFor(const Place& place) {
    shared_["print-game"]->setVisible(place.printableGame().has_value());
    for (auto entry = menus_.cbegin(); entry != menus_.cend(); ++entry) {
        QMenu* menu = entry.value();
        QList<QAction*> actions = place.commands().in(entry.key());
        if (entry.key() == Menu::Game)
            actions.insert(1, place.stage().badge().menu()->menuAction());
        actions << nullptr << shared_.in(entry.key());
        menu->clear();
        addToMenu(menu, actions);
    }
}

} // namespace shashki
