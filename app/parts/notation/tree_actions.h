#pragma once

#include "notation/game_document.h"
#include "widgets/commands.h"

#include <QMenu>

namespace shashki {

/// The commands that move about a document's tree and change it. Each is enabled where it makes sense.
class TreeActions : public QObject {
    Q_OBJECT

public:
    /// The menus are made children of `owner`.
    TreeActions(GameDocument& document, QWidget* owner);

    /// Menu::Edit has those for the current move, and Menu::None the history and the marks.
    const Commands& table() const { return table_; }
    QMenu* marks() const { return marks_; }
    QMenu* signs() const { return signs_; }

signals:
    void commentWanted();
    void replacementWanted();

private:
    void addMark(Mark mark, const std::function<QString()>& meaning, const QList<QKeySequence>& keys = {});
    void addSigns();
    void enable() const;

    GameDocument& document_;
    Commands table_{this};
    QMenu* marks_;
    QMenu* signs_;
};

} // namespace shashki
