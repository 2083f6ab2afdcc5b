#include "play/book_menu.h"

#include "widgets/actions.h"

#include <QCoreApplication>

namespace shashki {
namespace {

struct BookMenu {
    Q_DECLARE_TR_FUNCTIONS(BookMenu)
};

} // namespace

QMenu* makeBookMenu(QWidget* owner, AppContext& context, PlayController& controller) {
    Settings& settings = context.settings;
    QMenu* menu =
        makeChoiceMenu(owner, [] { return BookMenu::tr("Opening &book"); }, settings, bookStyleSetting,
                       {[] { return BookMenu::tr("Off"); }, [] { return BookMenu::tr("The main line"); },
                        [] { return BookMenu::tr("Varied sound moves"); },
                        [] { return BookMenu::tr("The rarest sound move"); }});
    QAction* ownFirst =
        makeToggle(menu, {"own-book-first", [] { return BookMenu::tr("Play from my own book"); }}, settings,
                   ownBookFirstSetting);
    menu->addSeparator();
    menu->addAction(ownFirst);

    const auto apply = [&settings, &shelf = context.shelf, &controller, ownFirst] {
        const BookStyle style = settings.get(bookStyleSetting);
        ownFirst->setEnabled(shelf.books().own && style != BookStyle::Off);
        controller.setBooks(shelf.books(), style, settings.get(ownBookFirstSetting));
    };
    apply();
    QObject::connect(&settings, &Settings::changed, menu, apply);
    QObject::connect(&context.shelf, &BookShelf::changed, menu, apply);
    return menu;
}

} // namespace shashki
