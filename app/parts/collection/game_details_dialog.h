#pragma once

#include "game/game_record.h"
#include "widgets/dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace shashki {

/// Who played, where and when, and how it ended; and, for a game that is being saved, into which file.
class GameDetailsDialog : public Dialog {
    Q_OBJECT

public:
    GameDetailsDialog(Tags tags, GameResult result, QWidget* parent);

    /// Turns the dialog into one that saves. A last choice, "Another file", is added to `paths`.
    void offerFiles(const QStringList& paths);

    /// The tags given, with only those changed that the user has changed.
    Tags tags() const;
    GameResult gameResult() const;
    /// Empty for "Another file".
    QString chosenFile() const { return file_->currentData().toString(); }

private:
    QLineEdit* addField(const char* tag, const QString& label);
    bool isEdited(const QLineEdit* field) const;
    void checkDate();

    Tags tags_;
    QFormLayout* form_;
    std::vector<QLineEdit*> fields_;
    QLineEdit* date_ = nullptr;
    QLabel* dateNote_;
    QComboBox* result_;
    QComboBox* file_ = nullptr;
};

} // namespace shashki
