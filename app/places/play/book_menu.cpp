#include "play/book_menu.h"

#include "widgets/commands.h"

namespace shashki {

QMenu* makeBookMenu(QWidget* owner, AppContext& context, PlayController& controller) {
    Settings& settings = context.settings;
    QMenu* menu = makeChoiceMenu(owner, [] { return Tr::tr("Opening &book"); }, settings, bookStyleSetting,
                                 {[] { return Tr::tr("Off"); }, [] { return Tr::tr("The main line"); },
                                  [] { return Tr::tr("Varied sound moves"); },
                                  [] { return Tr::tr("The rarest sound move"); }});
    menu->addSeparator();
    addMenuCommand(menu, "own-book-first", [] { return Tr::tr("Play from my own book"); })
        .enabledIf(
            [&] { return context.shelf.books().own && settings.get(bookStyleSetting) != BookStyle::Off; })
        .toggles(settings, ownBookFirstSetting);

    const auto apply = [&settings, &shelf = context.shelf, &controller, menu] {
        refreshCommands(menu);
        controller.setBooks(shelf.books(), settings.get(bookStyleSetting), settings.get(ownBookFirstSetting));
    };
    apply();
    QObject::connect(&settings, &Settings::changed, menu, apply);
    QObject::connect(&context.shelf, &BookShelf::changed, menu, apply);
    return menu;
}

} // namespace shashki
