#pragma once

#include "coach/exercise.h"
#include "common/controls.h"
#include "common/dialog.h"
#include "rules/move_text.h"

#include <QLineEdit>

namespace shashki {

/// Asks for the name and the task of an exercise, and for the file to add it to.
class SaveExerciseDialog : public Dialog {
    Q_OBJECT

public:
    SaveExerciseDialog(Exercise exercise, const QString& path, Notation notation, QWidget* parent);

    Exercise exercise() const;
    const QString& path() const { return path_; }

private:
    void setPath(const QString& path);

    Exercise exercise_;
    QString path_;
    QLineEdit* title_;
    QLineEdit* note_;
    SegmentedChoice* side_;
    SegmentedChoice* goal_;
    QLineEdit* file_;
};

} // namespace shashki
