#include "training/save_exercise_dialog.h"

#include "collection/file_dialogs.h"
#include "common/layouts.h"
#include "common/theme.h"
#include "training/note_view.h"
#include "wording/line_text.h"
#include "wording/wording.h"

#include <QDir>
#include <QFormLayout>
#include <QPushButton>

namespace shashki {

namespace {

constexpr std::array<std::optional<Goal>, 3> offeredGoals{Goal::Win, Goal::Draw, std::nullopt};

} // namespace

SaveExerciseDialog::SaveExerciseDialog(Exercise exercise, const QString& path, Notation notation,
                                       QWidget* parent)
    : Dialog(parent, tr("Save as exercise"), tr("Save")), exercise_(std::move(exercise)),
      title_(new QLineEdit(exercise_.title.text())), note_(new QLineEdit(exercise_.note.text())),
      side_(new SegmentedChoice({sideName(Side::White), sideName(Side::Black)})),
      goal_(new SegmentedChoice({tr("Win"), tr("Draw"), tr("Best move")})), file_(new QLineEdit) {
    title_->setObjectName("exerciseTitle");
    note_->setCursorPosition(0);
    note_->setPlaceholderText(tr("The pupil sees this before solving; may be empty"));
    side_->setCurrent(static_cast<int>(exercise_.side));
    // A single move can only be found by the side that makes it.
    side_->setEnabled(exercise_.solution.plies() > 1);
    goal_->setCurrent(
        static_cast<int>(std::ranges::find(offeredGoals, exercise_.goal) - offeredGoals.begin()));

    auto* solution = new NoteView(3);
    solution->setText(numberedMoves(exercise_.solution, notation));
    auto* change = new QPushButton(tr("&Change…"));
    change->setAutoDefault(false);
    file_->setReadOnly(true);
    file_->setAccessibleName(tr("File"));
    setPath(path);
    QBoxLayout* fileRow = makeRow(nullptr, {{file_, 1}, change});

    auto* form = new QFormLayout;
    form->setSpacing(gridStep);
    form->addRow(tr("&Name"), title_);
    form->addRow(tr("N&ote"), note_);
    form->addRow(tr("Solver"), side_);
    form->addRow(tr("Task"), goal_);
    form->addRow(tr("Solution"), solution);
    form->addRow(tr("Add to"), fileRow);

    layOut({form}, 60 * gridStep);

    connect(change, &QPushButton::clicked, this, [this] {
        askForPdnFile(this, FilePurpose::AddTo, path_, [this](const QString& chosen) { setPath(chosen); });
    });
}

void SaveExerciseDialog::setPath(const QString& path) {
    path_ = path;
    file_->setText(QDir::toNativeSeparators(path));
}

Exercise SaveExerciseDialog::exercise() const {
    Exercise edited = exerciseOf(ExerciseKind::Composed, exercise_.solution, bothSides[side_->current()]);
    edited.goal = offeredGoals[goal_->current()];
    edited.title = verbatim(title_->text().simplified());
    edited.note = verbatim(note_->text().simplified());
    return edited;
}

} // namespace shashki
