#include "training/overview_page.h"

#include "common/controls.h"
#include "common/language.h"
#include "common/theme.h"
#include "training/training_words.h"

#include <QFileInfo>

namespace shashki {

namespace {

/// In the order of Course.
constexpr std::array courseIcons{"first-steps", "puzzles", "openings", "endgames", "review", "exercises"};

} // namespace

OverviewPage::OverviewPage(TrainingController& controller, const Commands& commands)
    : controller_(controller), due_(makeLabel("heading")), outlook_(makeLabel("muted")),
      repeat_(makeChoiceRow({commands["repeat"]}, commands["repeat"])),
      courses_(new ChoiceList(ChoiceList::Pick::ByClick)) {
    repeat_->setContentsMargins(0, gridStep / 2, 0, gridStep / 2);
    courses_->setObjectName("courses");
    keepTranslated(this, [this] { courses_->setAccessibleName(tr("What to train")); });
    setFocusProxy(courses_);

    makeColumn(this, {makeStatusCard({due_, outlook_, repeat_}), {makeCard({courses_}), 1}});
    connect(courses_, &ChoiceList::picked, this,
            [this](int index) { controller_.open(static_cast<Course>(index)); });
}

void OverviewPage::refresh() {
    showRepetition();
    std::vector<ChoiceList::Choice> choices;
    choices.reserve(courseIcons.size());
    for (std::size_t index = 0; index < courseIcons.size(); ++index)
        choices.push_back(choiceFor(static_cast<Course>(index)));
    courses_->setChoices(choices);
}

void OverviewPage::showRepetition() {
    const QDate today = QDate::currentDate();
    int due = 0;
    int learnt = 0;
    std::map<QDate, int> coming;
    for (const auto& [id, repetition] : controller_.record().repetitions) {
        if (repetition.isLearnt())
            ++learnt;
        else if (repetition.isDue(today))
            ++due;
        else
            ++coming[repetition.due];
    }

    QStringList outlook;
    if (!coming.empty()) {
        const auto& [day, count] = *coming.begin();
        const auto days = static_cast<int>(today.daysTo(day));
        outlook << (days == 1 ? tr("Tomorrow: %1.") : tr("In %n day(s): %1.", nullptr, days)).arg(count);
    }
    if (const auto all = static_cast<int>(controller_.record().repeated.size()); all > 0)
        outlook << tr("Learnt: %1 of %2.").arg(learnt).arg(all);
    else
        outlook << tr("Whatever you get wrong comes back here until you know it.");
    due_->setText(due > 0 ? tr("To repeat today: %1").arg(due) : tr("Nothing to repeat today"));
    outlook_->setText(outlook.join(' '));
    repeat_->setVisible(due > 0);
    courses_->setAccessibleDescription(due_->text() + ". " + outlook_->text());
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
    case Course::Puzzles: return tr("Combinations that fit your level");
    case Course::Openings: return tr("Play a line from memory");
    case Course::Endings: return tr("Win or hold against perfect play");
    case Course::Mistakes: return tr("From your reviewed games");
    default: break;
    }
    const QString& path = controller_.record().exercisesPath;
    return path.isEmpty() ? tr("Positions from your coach or from a file")
                          : QFileInfo(path).completeBaseName();
}

ChoiceList::Choice OverviewPage::choiceFor(Course course) const {
    ChoiceList::Choice choice{.title = courseTitle(course),
                              .detail = course == Course::Puzzles ? puzzlesDetail() : invitation(course),
                              .icon = courseIcons[static_cast<std::size_t>(course)]};
    const std::vector<Exercise> list = controller_.library().list(course, controller_.openingSide());
    const auto solved = std::ranges::count_if(
        list, [this](const Exercise& each) { return controller_.record().hasSolved(each.id); });
    choice.done = solved > 0 && solved == std::ssize(list);
    const bool isOwn = course == Course::Mistakes || course == Course::Exercises;
    if (!choice.done && (solved > 0 || (isOwn && !list.empty())))
        choice.badge = QStringLiteral("%1/%2").arg(solved).arg(list.size());
    return choice;
}

} // namespace shashki
