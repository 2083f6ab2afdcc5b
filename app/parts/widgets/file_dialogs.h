#pragma once

// The questions asked about files. None blocks: the answer comes through a callback, and
// cancelling calls nothing.

#include <QWidget>

#include <functional>

namespace shashki {

enum class FilePurpose : std::uint8_t {
    Open,
    /// A game is added to the file, so one that exists is chosen without a warning.
    AddTo,
    Export,
};

/// Starts in the folder of the file `neighbour`, if that is not empty.
void askForPdnFile(QWidget* parent, FilePurpose purpose, const QString& neighbour,
                   const std::function<void(const QString&)>& onChosen);

/// For a file of any kind. `filter` is as in "Books (*.json)".
void askForFileToRead(QWidget* parent, const QString& title, const QString& filter,
                      const std::function<void(const QString&)>& onChosen);

void askForFilesToRead(QWidget* parent, const QString& title, const QString& filter,
                       const std::function<void(const QStringList&)>& onChosen);
/// `name` is offered, and its suffix is added to one that has none.
void askForFileToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                       const std::function<void(const QString&)>& onChosen);

void askForFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onChosen);

struct OfferedAnswer {
    /// The button's object name.
    const char* name;
    QString text;
    std::function<void()> onChosen;
    bool destroys = false;
};

/// Plain text, with a button for each answer and one to cancel. Enter chooses the first, unless it destroys.
void askQuestion(QWidget* parent, const QString& question, const std::vector<OfferedAnswer>& answers);

} // namespace shashki
