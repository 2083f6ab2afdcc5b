#include "training/list_page.h"

#include "exercises/tactics_course.h"
#include "solving/task_words.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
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

ListPage::ListPage(TrainingController& controller, const TrainingButtons& commands)
    : controller_(controller), list_(new ChoiceList(ChoiceList::Pick::ByDoubleClick)),
      about_(new NoteView(6)),
      aboutCard_(makeCard({about_}, gridStep, {2 * gridStep, gridStep, gridStep, gridStep})) {
    list_->setObjectName("exercises");
    setFocusProxy(list_);

    buttons_ = {
        {Course::Openings,
         makeChoiceRow({commands.openRepertoire, commands.startExercise}, commands.startExercise)},
        {Course::Endings, makeChoiceRow({commands.startExercise}, commands.startExercise)},
        {Course::Mistakes, makeChoiceRow({commands.startExercise}, commands.startExercise)},
        {Course::Tactics,
         makeChoiceRow({commands.printWorksheet, commands.startExercise}, commands.startExercise)},
        {Course::Exercises, makeChoiceRow({commands.openSet, commands.saveResults, commands.startExercise},
                                          commands.startExercise)}};

    QBoxLayout* column = makeColumn(this, {{makeCard({list_}), 1}, aboutCard_});
    for (const auto& [course, row] : buttons_) {
        for (QToolButton* button : row->findChildren<QToolButton*>())
            button->setMinimumHeight(5 * gridStep);
        column->addWidget(row);
        row->hide();
    }
    connect(list_, &ChoiceList::chosen, &controller, &TrainingController::choose);
    connect(list_, &ChoiceList::picked, &controller, &TrainingController::start);
}

QString ListPage::emptyText() const {
    switch (controller_.course()) {
    case Course::Mistakes: return tr("Play a game and review it. Your mistakes then become puzzles here.");
    case Course::Exercises:
        return tr("Open the file that your coach has given you, or any PDN file of positions with their "
                  "solutions.");
    default: return tr("The books are being read…");
    }
}

std::vector<ChoiceList::Choice> ListPage::lessonChoices() const {
    std::vector<ChoiceList::Choice> choices;
    for (const LessonProgress& lesson : lessonsOf(controller_.list(), controller_.record()))
        choices.push_back(
            {.title =
                 QString::number(choices.size() + 1) + ". " + lessonTitle(controller_.list()[lesson.first]),
             .detail = lesson.solved == 0 ? tr("An example and %n position(s)", nullptr, lesson.tasks)
                                          : tr("Solved %1 of %2").arg(lesson.solved).arg(lesson.tasks),
             .done = lesson.isDone(),
             .id = lesson.first});
    return choices;
}

std::vector<ChoiceList::Choice> ListPage::exerciseChoices(Notation notation) const {
    const TrainingRecord& record = controller_.record();
    const QDate today = QDate::currentDate();
    std::vector<ChoiceList::Choice> choices;
    const Exercise* previous = nullptr;
    const bool isSet = controller_.course() == Course::Exercises;
    const QString setName = controller_.library().setName();
    for (const Exercise& each : controller_.list()) {
        const Repetition* repetition = record.repetitionOf(each.id);
        choices.push_back({.group = isSet ? setName : each.group.text(),
                           .title = listedTitle(each, static_cast<int>(choices.size())),
                           .detail = each.kind == ExerciseKind::Opening ? branchText(each, previous, notation)
                                                                        : taskDetail(each, notation),
                           .badge = repetition && repetition->isDue(today) ? tr("due") : QString(),
                           .done = record.hasSolved(each.id)});
        previous = &each;
    }
    return choices;
}

void ListPage::refresh(Notation notation) {
    const std::vector<ChoiceList::Choice> choices =
        hasLessons(controller_.course()) ? lessonChoices() : exerciseChoices(notation);
    list_->setChoices(choices);
    list_->setChosen(controller_.index().value_or(0));
    list_->setAccessibleName(courseTitle(controller_.course()));
    list_->setEmptyText(emptyText());
    list_->setAccessibleDescription(choices.empty() ? emptyText() : QString());

    QString about;
    if (const Exercise* chosen = controller_.inHand()) {
        about = chosen->lesson ? lessonIdea(*chosen->lesson) : chosen->note.text();
        if (chosen->kind == ExerciseKind::Opening && (chosen->isPrepared || about.isEmpty()))
            about = numberedMoves(chosen->solution, notation);
    }
    about_->setText(excerptOf(about));
    aboutCard_->setHidden(about.isEmpty());
    for (const auto& [course, row] : buttons_)
        row->setVisible(course ==
                        (hasLessons(controller_.course()) ? Course::Tactics : controller_.course()));
}

} // namespace shashki
