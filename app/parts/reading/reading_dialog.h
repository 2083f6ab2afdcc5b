#pragma once

#include "reading/read_text.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace shashki {

/// Shows a text beside what was understood of it, and lets a person put either right before it is opened.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    ReadingDialog(ReadText text, QWidget* parent);

    const ReadText& readText() const { return text_; }
    /// Whether its games now differ from those that the text gave at first.
    bool isChanged() const { return isEdited_ || text_.hasChoices(); }

signals:
    /// Instead of accepted(). The dialog closes afterwards.
    void exercisesWanted();

private:
    void follow(const QUrl& link);
    void setEditing(bool editing);
    void showPage();
    void showSummary();

    ReadText text_;
    bool isEdited_ = false;
    /// Of the games on the page.
    std::size_t first_ = 0;
    QTextBrowser* page_;
    QPlainTextEdit* editor_;
    QLabel* summary_;
    QPushButton* edit_;
    QPushButton* exercises_;
    QPushButton* open_;
};

} // namespace shashki
