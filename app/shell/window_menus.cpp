#include "shell/window_menus.h"

#include "place/board_settings.h"
#include "share/picture_menu.h"
#include "share/printing.h"
#include "shell/main_window.h"
#include "shell/menu_letters.h"
#include "shell/profile_menu.h"
#include "state/captures_setting.h"
#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QMessageBox>
#include <QShortcut>

namespace shashki {

WindowMenus::WindowMenus(MainWindow& window, AppContext& context) : window_(window) {
    menus_ = {{makeMenu(this, [] { return tr("&Game"); }), &MenuCommands::game},
              {makeMenu(this, [] { return tr("&Edit"); }), &MenuCommands::edit},
              {makeMenu(this, [] { return tr("&View"); }), &MenuCommands::view},
              {makeMenu(this, [] { return tr("E&ngine"); }), &MenuCommands::engine},
              {makeMenu(this, [] { return tr("&Help"); }), &MenuCommands::help}};
    for (const auto& entry : menus_) {
        QMenu* menu = entry.first;
        addMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [menu] { separateMenuLetters(*menu); });
    }
    players_ = insertMenu(menus_.back().first->menuAction(), new ProfileMenu(context.profiles, &window));
    // Alt with a letter needs the layout of the menus' language; this key needs none.
    auto* openMenus = new QShortcut(Qt::Key_F10, this);
    connect(openMenus, &QShortcut::activated, this, [this] { setActiveAction(actions().constFirst()); });

    listGameCommands(context);
    listViewCommands(context.settings);
    listHelpCommands();
}

void WindowMenus::listGameCommands(AppContext& context) {
    const auto shownBoard = [this]() -> BoardWidget& { return window_.currentPlace().stage().board(); };
    CommandList& game = shared_.game;
    game.append(window_.places().analysis.files().openActions());
    game.append({nullptr, makePictureMenu(&window_, context, shownBoard)->menuAction()});
    game.add("print-game", QT_TR_NOOP("Print or save as PD&F…"), {Qt::CTRL | Qt::Key_P})
        .visibleIf([this] { return window_.currentPlace().printableGame().has_value(); })
        .does([this, &context, shownBoard] {
            offerGamePrintout(
                &window_, *window_.currentPlace().printableGame(),
                {.notation = context.settings.get(notationSetting), .flipped = shownBoard().isFlipped()});
        });
    game.addSeparator();
    game.add("back-up", QT_TR_NOOP("Back &up all data…")).does([this] { window_.askToBackUp(); });
    game.add("restore-backup", QT_TR_NOOP("Restore from a bac&kup…")).does([this] {
        window_.askToRestore();
    });
    game.add("quit", QT_TR_NOOP("&Quit"), {Qt::CTRL | Qt::Key_Q}).does([this] { window_.close(); });
    shared_.edit.add("type-move", QT_TR_NOOP("Type a &move"), {Qt::Key_Slash}).does([this] {
        window_.currentPlace().stage().askForTypedMove();
    });
    shared_.edit.add("one-click", QT_TR_NOOP("&One-click moves")).toggles(context.settings, oneClickSetting);
    shared_.engine.add("tables", QT_TR_NOOP("Endgame &tables…")).does([this] { window_.showTablesDialog(); });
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
    CommandList& view = shared_.view;
    view.add("flip", QT_TR_NOOP("&Flip the board"), {Qt::CTRL | Qt::Key_B}).does([this] {
        window_.currentPlace().stage().flip();
    });
    view.add("board-only", QT_TR_NOOP("&Only the board"), {Qt::Key_F11}).does([this] {
        window_.setBoardOnly(!window_.isFullScreen());
    });
    view.add("coordinates", QT_TR_NOOP("&Coordinates")).toggles(settings, coordinatesSetting);
    view.add("sound", QT_TR_NOOP("&Sound")).toggles(settings, soundSetting);
    view.append({nullptr, board->menuAction(), appearance->menuAction(), notation->menuAction(),
                 captures->menuAction(), animation->menuAction(), language->menuAction(), nullptr});
    int number = 0;
    for (Place* place : window_.places().all()) {
        const QString digit = QString::number(++number);
        view.add("place-" + digit, [place] { return place->title(); }, {QKeySequence("Ctrl+" + digit)})
            .does([this, place] { window_.showPlace(*place); });
    }
}

void WindowMenus::listHelpCommands() {
    CommandList& help = shared_.help;
    QAction* manual = help.add("manual", QT_TR_NOOP("&Manual"), {Qt::Key_F1}).does([this] {
        if (!manual_)
            manual_ = std::make_unique<ManualWindow>();
        manual_->explain(window_);
    });
    // The menus' keys do not reach into a dialog.
    connect(qApp, &QApplication::focusChanged, manual, [manual](QWidget* /*old*/, const QWidget* focused) {
        if (focused && qobject_cast<QDialog*>(focused->window()))
            focused->window()->addAction(manual);
    });
    help.add("first-steps", QT_TR_NOOP("&First steps: learn the rules")).does([this] {
        window_.showFirstSteps();
    });
    help.add("about", QT_TR_NOOP("&About Shashki")).does([this] {
        showMessage(tr("About Shashki"),
                    tr("Shashki %1: Russian and Brazilian draughts, and giveaway.\n\nFree software under the "
                       "MIT licence, built with Qt %2.")
                        .arg(QCoreApplication::applicationVersion(), qVersion()));
    });
}

void WindowMenus::showMessage(const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Ok, window());
    box->setIconPixmap(window()->windowIcon().pixmap(8 * gridStep));
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void WindowMenus::showFor(const Place& place) {
    refreshCommands(this);
    for (const auto& [menu, list] : menus_) {
        QList<QAction*> actions = (place.menus().*list).actions();
        if (list == &MenuCommands::game)
            actions.insert(1, place.stage().badge().menu()->menuAction());
        actions << nullptr << (shared_.*list).actions();
        menu->clear();
        addToMenu(menu, actions);
    }
}

} // namespace shashki
