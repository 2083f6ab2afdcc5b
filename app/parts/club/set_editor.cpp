#include "club/set_editor.h"

#include "collection/encoding_notices.h"
#include "exercises/exercise_pdn.h"
#include "exercises/solution_words.h"
#include "place/entry_bar.h"
#include "widgets/file_dialogs.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "widgets/notice_bar.h"
#include "wording/line_text.h"

#include <QDir>
#include <QKeyEvent>
#include <QScreen>

namespace shashki {
namespace {

constexpr auto setProblemTopic = "set";

} // namespace

SetEditor::SetEditor(AppContext& context, const QString& path, const std::optional<Exercise>& draft,
                     QWidget* parent)
    : QDialog(parent), library_(context.library), set_(context.library), hasDraft_(draft),
      stage_(new Stage(context)), file_(makeOneLineLabel("strong", gridStep)),
      list_(new ChoiceList(ChoiceList::Pick::ByDoubleClick)) {
    setWindowTitle(tr("Set of exercises"));
    setAttribute(Qt::WA_DeleteOnClose);
    stage_->setBare(true);
    form_ = new ExerciseForm(context, *stage_, makeSaveButtons());
    form_->setFixedWidth(45 * gridStep);
    makeColumn(this,
               {{makeRow(nullptr, {makeListColumn(), {stage_, 1}, form_}, 2 * gridStep), 1},
                new NoticeBar(notices_)},
               gridStep, evenMargins(2 * gridStep));
    resize(QSize(1180, 580).boundedTo(screen()->availableSize() * 0.95));

    connect(&set_, &ExerciseSet::changed, this, &SetEditor::refresh);
    connect(&set_, &ExerciseSet::written, this, [this] { emit written(set_.path()); });
    connect(&set_, &ExerciseSet::failed, this, &SetEditor::showProblem);
    connect(form_, &ExerciseForm::changed, this, &SetEditor::refresh);
    connect(list_, &ChoiceList::chosen, this, [this](int index) {
        if (index != index_)
            afterLeaving([this, index] { takeUp(index); });
    });
    if (draft)
        form_->edit(*draft);
    else
        form_->beginNew();
    openSet(path);
}

void SetEditor::openSet(const QString& path) {
    const auto read = [this, path] {
        notices_.withdraw(setProblemTopic);
        isOpening_ = !hasDraft_ && !form_->isChanged();
        index_.reset();
        set_.open(path);
        refresh();
    };
    read();
    offerEncodings(library_, notices_, this, path, read);
}

QWidget* SetEditor::makeSaveButtons() {
    const auto canSave = [this] {
        return isIdle() && !set_.path().isEmpty() && form_->exercise().isPlayable();
    };
    CommandList row(this);
    row.add("store-exercise", QT_TR_NOOP("Save"), {Qt::CTRL | Qt::Key_S}).enabledIf(canSave).does([this] {
        save(false);
    });
    row.add("store-and-next", QT_TR_NOOP("Save and next"), {Qt::CTRL | Qt::Key_Return})
        .enabledIf(canSave)
        .does([this] { save(true); });
    return makeChoiceRow(row.actions(), row.actions().back());
}

QWidget* SetEditor::makeListColumn() {
    list_->setObjectName("set");
    list_->setAccessibleName(tr("Exercises of the set"));
    list_->setEmptyText(tr("The set has no exercises yet."));
    CommandList tools(this);
    tools.add("add-exercise", QT_TR_NOOP("New exercise"), {Qt::CTRL | Qt::Key_N})
        .withIcon("add")
        .enabledIf([this] { return isIdle(); })
        .does([this] { afterLeaving([this] { takeUp({}); }); });
    tools.add("exercise-up", QT_TR_NOOP("Move up"), {Qt::ALT | Qt::Key_Up})
        .withIcon("up")
        .enabledIf([this] { return isIdle() && index_ > 0; })
        .does([this] { shift(-1); });
    tools.add("exercise-down", QT_TR_NOOP("Move down"), {Qt::ALT | Qt::Key_Down})
        .withIcon("down")
        .enabledIf([this] { return isIdle() && index_ && index_ < std::ssize(set_.exercises()) - 1; })
        .does([this] { shift(1); });
    tools.add("remove-exercise", QT_TR_NOOP("Delete the exercise"))
        .withIcon("delete-moves")
        .enabledIf([this] { return isIdle() && index_; })
        .does([this] { askToRemove(); });
    CommandList files(this);
    files.add("other-set", QT_TR_NOOP("Other set…")).enabledIf([this] { return isIdle(); }).does([this] {
        askForPdnFile(this, FilePurpose::AddTo, set_.path(),
                      [this](const QString& path) { emit otherSetChosen(path); });
    });
    files.add("close-set", QT_TR_NOOP("Close")).does([this] { reject(); });
    QWidget* toolRow = makeButtonRow(tools.actions(), Qt::ToolButtonIconOnly);
    auto* column = new QWidget;
    column->setFixedWidth(30 * gridStep);
    makeColumn(column, {{makeCard({file_, makeRule(), {list_, 1}, makeRule(), toolRow}), 1},
                        makeCommandRow(files.actions())});
    return column;
}

void SetEditor::refresh() {
    const auto& exercises = set_.exercises();
    const int count = static_cast<int>(exercises.size());
    // It moves when it is shifted, or when another program has changed the file.
    if (index_ && (*index_ >= count || exercises[*index_].value_or(Exercise()).id != form_->givenId()))
        index_ = set_.indexOf(form_->givenId());
    if (isOpening_ && !set_.isBusy()) {
        isOpening_ = false;
        takeUp(count > 0 && exercises.front() ? std::optional(0) : std::nullopt);
    }
    std::vector<ChoiceList::Choice> choices;
    for (const std::optional<Exercise>& each : exercises) {
        const QString number = QString::number(choices.size() + 1) + ". ";
        choices.push_back(
            {.title = number +
                      (each && !each->title.isEmpty() ? excerptOf(each->title.text(), 100) : tr("No name")),
             .detail = each ? numberedMoves(each->solution, Notation::Short, 0, 8) : tr("It cannot be read"),
             .isFaulty = !each});
    }
    list_->setChoices(choices);
    list_->setChosen(index_.value_or(-1));
    list_->setEnabled(!set_.isBusy());
    file_->setText(QFileInfo(set_.path()).fileName());
    file_->setToolTip(QDir::toNativeSeparators(set_.path()).toHtmlEscaped());
    refreshCommands(this);
    if (waitingSave_ && !set_.isBusy() && (form_->check() || !form_->exercise().isPlayable()))
        save(std::exchange(waitingSave_, std::nullopt).value_or(false));
}

void SetEditor::showProblem(const QString& why) {
    notices_.postProblem(why, setProblemTopic);
}

void SetEditor::write(const Then& change) {
    askBeforeRecoding(library_, this, set_.path(), [this, change] {
        notices_.withdraw(setProblemTopic);
        notices_.withdraw(encodingTopic);
        change();
    });
}

void SetEditor::afterLeaving(const Then& then) {
    if (!hasDraft_ && !form_->isChanged()) {
        then();
        return;
    }
    list_->setChosen(index_.value_or(-1));
    askQuestion(this, tr("The exercise on the board has changes that are not saved."),
                {{"discard", tr("Discard"), then, true}});
}

void SetEditor::reject() {
    afterLeaving([this] { QDialog::reject(); });
}

void SetEditor::takeUp(std::optional<int> index) {
    index_.reset();
    hasDraft_ = false;
    waitingSave_.reset();
    if (const std::optional<Exercise> chosen = index ? set_.exercises()[*index] : std::nullopt)
        form_->edit(*chosen);
    else
        form_->beginNew();
    index_ = index;
    refresh();
}

void SetEditor::save(bool goesOn) {
    const std::optional<SolutionCheck>& check = form_->check();
    if (form_->exercise().solution.plies() > maxExercisePlies) {
        showProblem(tr("The solution is longer than the limit of %1 plies.").arg(maxExercisePlies));
    } else if (!check) {
        if (form_->exercise().isPlayable())
            waitingSave_ = goesOn;
        refresh();
    } else if (check->isSound) {
        store(goesOn);
    } else {
        // A search can be wrong about a deep study.
        askQuestion(this, describe(*check, {}).join(' '),
                    {{"store-anyway", tr("Save anyway"), [this, goesOn] { store(goesOn); }, true}});
        refresh();
    }
}

void SetEditor::store(bool goesOn) {
    const QStringList lost = index_ ? set_.linesLostBy(*index_, form_->exercise()) : QStringList();
    if (lost.empty()) {
        storeAt(index_, goesOn);
        return;
    }
    askQuestion(
        this,
        tr("These moves cannot be played from the new position, so their variations and comments would "
           "be lost: %1")
            .arg(excerptOf(lost.join(", "))),
        {{"keep-both", tr("Keep the old exercise too"), [this, goesOn] { storeAt({}, goesOn); }},
         {"replace-exercise", tr("Replace it"), [this, goesOn] { storeAt(index_, goesOn); }, true}});
}

void SetEditor::storeAt(std::optional<int> place, bool goesOn) {
    const auto onSaved = [this, goesOn](int index) {
        if (hasDraft_)
            emit draftSaved();
        const bool hasNext = index + 1 < std::ssize(set_.exercises()) && set_.exercises()[index + 1];
        takeUp(goesOn && !hasNext ? std::nullopt : std::optional(index + int{goesOn}));
    };
    write([this, place, onSaved] { set_.save(place, form_->exercise(), onSaved); });
}

void SetEditor::shift(int places) {
    if (index_)
        write([this, index = *index_, places] { set_.exchange(index, index + places); });
}

void SetEditor::askToRemove() {
    const int index = index_.value_or(0);
    askQuestion(this, tr("Delete “%1” from %2?").arg(list_->choices()[index].title, file_->text()),
                {{"delete", tr("Delete"),
                  [this, index] {
                      write([this, index] {
                          takeUp({});
                          set_.remove(index);
                      });
                  },
                  true}});
}

/// The board takes typed moves, as in the main window.
void SetEditor::keyPressEvent(QKeyEvent* event) {
    if (beginsMove(*event) && form_->takesMoves())
        stage_->askForTypedMove(event->text());
    else
        QDialog::keyPressEvent(event);
}

} // namespace shashki
