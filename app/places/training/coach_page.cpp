#include "training/coach_page.h"

#include "widgets/controls.h"

#include <QFileInfo>

namespace shashki {

CoachPage::CoachPage(TrainingController& controller, const TrainingButtons& commands)
    : sets_(controller.library().coach()), list_(new ChoiceList(ChoiceList::Pick::ByDoubleClick)) {
    list_->setObjectName("sets");
    setFocusProxy(list_);
    makeColumn(this, {makeCommandRow(commands.sets),
                      {makeCard({list_}), 1},
                      makeCommandRow(commands.set),
                      makeCommandRow(commands.pupils)});
    connect(list_, &ChoiceList::chosen, this,
            [&sets = controller.library().coach()](int index) { sets.choose(sets.all()[index].path); });
    connect(list_, &ChoiceList::picked, commands.set.front(), &QAction::trigger);
}

void CoachPage::refresh() {
    const QLocale locale;
    std::vector<ChoiceList::Choice> choices;
    for (const CoachSets::Set& set : sets_.all()) {
        const QDate day = set.written.date();
        const QString count = tr("%n exercise(s)", nullptr, static_cast<int>(set.exercises.size()));
        choices.push_back(
            {.group = locale.standaloneMonthName(day.month()) + ' ' + QString::number(day.year()),
             .title = QFileInfo(set.path).completeBaseName(),
             .detail = set.fault.isEmpty() ? count : set.fault,
             .badge = locale.toString(day, QLocale::ShortFormat),
             .isFaulty = !set.fault.isEmpty()});
    }
    list_->setChoices(choices);
    list_->setChosen(sets_.chosen() ? static_cast<int>(sets_.chosen() - sets_.all().data()) : -1);
    list_->setAccessibleName(tr("Your sets of exercises"));
    list_->setEmptyText(
        tr("Your sets of exercises will be here. Make a new one, or add a file that you have."));
}

} // namespace shashki
