#pragma once

#include "club/exercise_form.h"
#include "club/exercise_set.h"
#include "place/choice_list.h"

#include <QDialog>

namespace shashki {

/// The coach's editor of a set of exercises: the list, a board, and the exercise in hand. No work is dropped
/// without a question.
class SetEditor : public QDialog {
    Q_OBJECT

public:
    /// Begins with `draft` as a new exercise, or else with the set's first.
    SetEditor(AppContext& context, const QString& path, const std::optional<Exercise>& draft,
              QWidget* parent);

    void reject() override;
    /// The exercise in hand goes along to the other file if it has not been saved yet.
    void openSet(const QString& path);
    BoardWidget& board() const { return stage_->board(); }

signals:
    void written(const QString& path);
    /// The draft is in the file now.
    void draftSaved();
    /// For openSet(), once it is settled that this player may see its answers.
    void otherSetChosen(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Then = std::function<void()>;

    bool isIdle() const { return !set_.isBusy() && !waitingSave_; }
    QWidget* makeSaveButtons();
    QWidget* makeListColumn();
    void showProblem(const QString& why);
    /// Asks first if the file would become UTF-8.
    void write(const Then& change);
    void afterLeaving(const Then& then);
    void takeUp(std::optional<int> index);
    void save(bool goesOn);
    void store(bool goesOn);
    void storeAt(std::optional<int> place, bool goesOn);
    void shift(int places);
    void askToRemove();
    void refresh();

    Library& library_;
    ExerciseSet set_;
    /// Those of the main window would stand behind this one.
    Notices notices_;
    /// Of the exercise in hand; nothing for a new one.
    std::optional<int> index_;
    bool hasDraft_;
    /// The first exercise is to be taken up once the file has been read.
    bool isOpening_ = false;
    /// A save that waits for the check, and whether a new exercise is to follow.
    std::optional<bool> waitingSave_;
    Stage* stage_;
    QLabel* file_;
    ChoiceList* list_;
    ExerciseForm* form_ = nullptr;
};

} // namespace shashki
