#include "widgets/commands.h"

#include "widgets/actions.h"

#include <QCoreApplication>

namespace shashki {

void Commands::add(Menu menu, std::initializer_list<Command> table) {
    const auto words = [context = owner_->metaObject()->className()](const char* text) {
        return text ? Words([=] { return QCoreApplication::translate(context, text); }) : Words();
    };
    for (const Command& row : table) {
        QAction* action = nullptr;
        if (row.name)
            action = byName_[row.name] =
                makeAction(owner_, {row.name, words(row.text), row.keys, words(row.shortText)}, row.run);
        menus_[menu] << action;
    }
}

QAction* Commands::operator[](const char* name) const {
    QAction* action = byName_.value(name);
    if (!action)
        qFatal("There is no command \"%s\"", name);
    return action;
}

QList<QAction*> Commands::named(std::initializer_list<const char*> names) const {
    QList<QAction*> actions;
    for (const char* name : names)
        actions << (*this)[name];
    return actions;
}

void Commands::enable(std::initializer_list<std::pair<const char*, bool>> table) const {
    for (const auto& [name, isPossible] : table)
        (*this)[name]->setEnabled(isPossible);
}

} // namespace shashki
