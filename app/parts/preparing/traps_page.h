#pragma once

#include "place/choice_list.h"
#include "preparation/practical_chances.h"
#include "preparing/repertoire_editor.h"

#include <QLabel>

namespace shashki {

/// The traps that the side to move can set from a position.
class TrapsPage : public QWidget {
    Q_OBJECT

public:
    /// `findHere` is the place's command that calls find().
    TrapsPage(AppContext& context, RepertoireEditor& editor, QAction* findHere);

    void find(const Line& line);

signals:
    void trapChosen(const shashki::Trap& trap);

private:
    ChoiceList::Choice choiceFor(const Trap& trap) const;
    void refresh();

    AppContext& context_;
    /// Nothing before the first search.
    std::optional<Line> root_;
    std::vector<Trap> traps_;
    QLabel* status_;
    ChoiceList* list_;
    EngineWorker worker_;
};

} // namespace shashki
