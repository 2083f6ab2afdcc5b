#include "training/list_page.h"

#include "common/controls.h"
#include "common/long_text.h"
#include "common/theme.h"
#include "training/training_words.h"
#include "wording/line_text.h"

namespace shashki {

namespace {

/// The lines of a repertoire share their first moves, so each shows where it branches off.
QString branchText(const Exercise& line, const Exercise* previous, Notation notation) {
    const int shared = previous && previous->isPrepared && line.isPrepared &&
                               previous->solution.start() == line.solution.start()
                           ? pliesOnSolution(*previous, line.solution)
                           : 0;
    constexpr int morePliesThanFit = 14;
    return numberedMoves(line.solution, notation, std::min(shared, line.solution.plies() - 1),
                         morePliesThanFit);
}

/// The mistakes of one game share a title, so each names its move.
QString taskDetail(const Exercise& exercise, Notation notation) {
    if (!exercise.played)
        return taskSentence(exercise);
    const QString move = moveLabel(exercise.solution.start(), *exercise.played, notation);
    return ListPage::tr("What was better than %1?").arg(move);
}

} // namespace

ListPage::ListPage(TrainingController& controller, const Commands& commands)
    : controller_(controller), list_(new ChoiceList(ChoiceList::Pick::ByDoubleClick)), aboutCard_(makeCard()),
      about_(new NoteView(4)) {
    list_->setObjectName("exercises");
    setFocusProxy(list_);
    aboutCard_->layout()->setContentsMargins(2 * gridStep, gridStep, gridStep, gridStep);
    aboutCard_->layout()->addWidget(about_);

    buttons_ = {{Course::Openings, makeChoiceRow({commands["open-repertoire"], commands["start-exercise"]},
                                                 commands["start-exercise"])},
                {Course::Endings, makeChoiceRow({commands["start-exercise"]}, commands["start-exercise"])},
                {Course::Mistakes, makeChoiceRow({commands["start-exercise"]}, commands["start-exercise"])},
                {Course::Exercises, makeChoiceRow({commands["open-exercises"], commands["print-worksheet"],
                                                   commands["start-exercise"]},
                                                  commands["start-exercise"])}};

    QBoxLayout* column = makeColumn(this, {{makeCard({list_}), 1}, aboutCard_});
    for (const auto& [course, row] : buttons_) {
        for (QToolButton* button : row->findChildren<QToolButton*>())
            button->setMinimumHeight(5 * gridStep);
        column->addWidget(row);
        row->hide();
    }
    connect(list_, &ChoiceList::chosen, &controller_, &TrainingController::choose);
    connect(list_, &ChoiceList::picked, &controller_, &TrainingController::start);
}

QString ListPage::emptyText() const {
    switch (controller_.course()) {
    case Course::Mistakes: return tr("Play a game and review it. Your mistakes then become puzzles here.");
    case Course::Exercises:
        return tr("Open a PDN file of positions with their solutions, or make one with “Save as exercise” in "
                  "the Game menu.");
    default: return tr("The books are being read…");
    }
}

void ListPage::refresh(Notation notation) {
    const TrainingRecord& record = controller_.record();
    const QDate today = QDate::currentDate();
    std::vector<ChoiceList::Choice> choices;
    const Exercise* previous = nullptr;
    for (const Exercise& each : controller_.list()) {
        const Repetition* repetition = record.repetitionOf(each.id);
        choices.push_back({.group = each.group.text(),
                           .title = listedTitle(each, static_cast<int>(choices.size())),
                           .detail = each.kind == ExerciseKind::Opening ? branchText(each, previous, notation)
                                                                        : taskDetail(each, notation),
                           .badge = repetition && repetition->isDue(today) ? tr("due") : QString(),
                           .done = record.hasSolved(each.id)});
        previous = &each;
    }
    list_->setChoices(choices);
    list_->setChosen(controller_.index().value_or(0));
    list_->setAccessibleName(courseTitle(controller_.course()));
    list_->setEmptyText(emptyText());
    list_->setAccessibleDescription(choices.empty() ? emptyText() : QString());

    QString about;
    if (const Exercise* chosen = controller_.inHand())
        about = chosen->kind == ExerciseKind::Opening ? numberedMoves(chosen->solution, notation)
                                                      : chosen->note.text();
    about_->setText(excerptOf(about));
    aboutCard_->setHidden(about.isEmpty());
    for (const auto& [course, row] : buttons_)
        row->setVisible(course == controller_.course());
}

} // namespace shashki
