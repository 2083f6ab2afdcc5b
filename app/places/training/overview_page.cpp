#include "training/overview_page.h"

#include "solving/task_words.h"
#include "widgets/controls.h"
#include "widgets/language.h"
#include "widgets/theme.h"

#include <QFileInfo>

namespace shashki {

namespace {

/// In the order of Course.
constexpr std::array courseIcons{"first-steps", "hint",     "structure", "endgames", "puzzles",
                                 "sliders",     "openings", "review",    "exercises"};

} // namespace

OverviewPage::OverviewPage(TrainingController& controller, const TrainingButtons& commands)
    : controller_(controller), commands_(commands), heading_(makeLabel("heading")),
      outlook_(makeLabel("muted")), button_(makeToolButton(nullptr, Qt::ToolButtonTextOnly)),
      card_(makeStatusCard({heading_, outlook_, button_})), map_(new PathMap),
      courses_(new ChoiceList(ChoiceList::Pick::ByClick)) {
    button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    courses_->setObjectName("courses");
    keepTranslated(this, [this] { courses_->setAccessibleName(tr("What to train")); });
    setFocusProxy(courses_);

    makeColumn(this, {card_,
                      makeCard({map_}, 0, {2 * gridStep, gridStep, 2 * gridStep, gridStep}),
                      {makeCard({courses_}), 1},
                      makeCommandRow({commands.coachPage})});
    connect(map_, &PathMap::picked, &controller_, &TrainingController::openLesson);
    connect(courses_, &ChoiceList::picked, this,
            [this](int index) { controller_.open(static_cast<Course>(index)); });
}

void OverviewPage::refresh() {
    showToday();
    std::vector<ChoiceList::Choice> choices;
    choices.reserve(courseIcons.size());
    for (std::size_t index = 0; index < courseIcons.size(); ++index)
        choices.push_back(choiceFor(static_cast<Course>(index)));
    const TrainingRecord& record = controller_.record();
    const LearningPath path = controller_.library().path();
    map_->showProgress(path, record, QDate::currentDate());
    if (const std::optional<LearningPath::Place> place = path.placeOf(record);
        place && place->stage != LearningPath::Rules) {
        const std::vector<Exercise>& course = path.courses[place->stage];
        choices[place->stage].detail =
            tr("Next: %1").arg(lessonTitle(course[lessonsOf(course, record)[place->lesson].first]));
    }
    if (!needsStage(record, LearningPath::Rules))
        std::rotate(choices.begin(), choices.begin() + 1, choices.end());
    // Homework that waits must not hide at the foot of the list.
    std::stable_partition(choices.begin(), choices.end(), [](const ChoiceList::Choice& choice) {
        return choice.id == static_cast<int>(Course::Exercises) && !choice.badge.isEmpty();
    });
    courses_->setChoices(choices);
}

QString OverviewPage::outlook() const {
    const TrainingRecord& record = controller_.record();
    const QDate today = QDate::currentDate();
    const DailyCount daily = record.daily.on(today);
    const auto due = static_cast<int>(controller_.library().due(today).size());
    QStringList sentences;
    if (daily.isDone())
        sentences << tr("You solved %1 of %2.").arg(daily.solved).arg(daily.done);
    else if (daily.done == 0)
        sentences << tr("About ten minutes.");
    if (due > 0)
        sentences << tr("To repeat today: %1.").arg(due);
    else if (const auto tomorrow = controller_.library().due(today.addDays(1)).size(); tomorrow > 0)
        sentences << tr("To repeat tomorrow: %1.").arg(tomorrow);
    else if (record.repeated.empty())
        sentences << tr("Whatever you get wrong comes back until you know it.");
    if (daily.streak > 0)
        sentences << tr("Your streak: %n day(s).", nullptr, daily.streak);
    if (const std::optional<PuzzleTheme> weakest = record.weakestTheme(); weakest && daily.isDone())
        sentences << tr("To work on: %1.").arg(themeName(*weakest));
    return sentences.join(' ');
}

void OverviewPage::showToday() {
    const DailyCount daily = controller_.record().daily.on(QDate::currentDate());
    const int left = DailyCount::tasks - daily.done;
    const QString begun =
        daily.done == 0 ? tr("Today: %n position(s)", nullptr, left) : tr("Today: %n more", nullptr, left);
    heading_->setText(daily.isDone() ? tr("Done for today") : begun);
    outlook_->setText(outlook());
    setStyleRole(card_, daily.isDone() ? "won" : "card");
    QAction* action = daily.isDone() ? commands_.repeat : commands_.today;
    showActionOn(button_, action->isEnabled() ? action : nullptr);
    setStyleRole(button_, daily.isDone() ? "button" : "primary");
    courses_->setAccessibleDescription(heading_->text() + ". " + outlook_->text());
}

QString OverviewPage::puzzlesDetail() const {
    const TrainingRecord& record = controller_.record();
    if (record.recentPuzzles.empty())
        return invitation(Course::Puzzles);
    return tr("Difficulty %1 · solved lately: %2 of %3")
        .arg(record.puzzleLevel())
        .arg(std::ranges::count(record.recentPuzzles, true))
        .arg(record.recentPuzzles.size());
}

QString OverviewPage::invitation(Course course) const {
    switch (course) {
    case Course::FirstSteps: return tr("Never played? Learn the rules here");
    case Course::Tactics: return tr("The ideas, one small lesson at a time");
    case Course::Strategy: return tr("Plans: binds, the centre, spare moves");
    case Course::Themes: {
        const std::optional<PuzzleTheme> weakest = controller_.record().weakestTheme();
        return weakest ? tr("To work on: %1").arg(themeName(*weakest))
                       : tr("Your rating in each kind of combination");
    }
    case Course::Puzzles: return tr("Combinations that fit your level");
    case Course::Openings: return tr("Play a line from memory");
    case Course::Endings: return tr("Win or hold against perfect play");
    case Course::Mistakes: return tr("From your reviewed games");
    default: break;
    }
    const QString& path = controller_.record().exercisesPath;
    return path.isEmpty() ? tr("Homework from your coach") : QFileInfo(path).completeBaseName();
}

ChoiceList::Choice OverviewPage::choiceFor(Course course) const {
    ChoiceList::Choice choice{.title = courseTitle(course),
                              .detail = course == Course::Puzzles ? puzzlesDetail() : invitation(course),
                              .icon = courseIcons[static_cast<std::size_t>(course)],
                              .id = static_cast<int>(course)};
    std::vector<Exercise> list = controller_.library().list(course, controller_.openingSide());
    std::erase_if(list, [](const Exercise& each) { return each.kind == ExerciseKind::Example; });
    const auto solved = std::ranges::count_if(
        list, [this](const Exercise& each) { return controller_.record().hasSolved(each.id); });
    choice.done = solved > 0 && solved == std::ssize(list);
    const bool isOwn = course == Course::Mistakes || course == Course::Exercises;
    if (!choice.done && (solved > 0 || (isOwn && !list.empty())))
        choice.badge = QStringLiteral("%1/%2").arg(solved).arg(list.size());
    return choice;
}

} // namespace shashki
