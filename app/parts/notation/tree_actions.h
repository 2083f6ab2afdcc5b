#pragma once

#include "notation/game_document.h"

#include <QMenu>

namespace shashki {

/// The commands that move about a document's tree and change it. Each is enabled where it makes sense.
class TreeActions : public QObject {
    Q_OBJECT

public:
    /// The menus are made children of `owner`.
    TreeActions(GameDocument& document, QWidget* owner);

    /// For menus; null is a separator.
    QList<QAction*> forCurrentMove() const;

    QAction* undo;
    QAction* redo;
    QAction* previousVariation;
    QAction* nextVariation;
    QAction* comment;
    QMenu* marks;
    QAction* promote;
    QAction* makeMainLine;
    QAction* remove;
    QAction* clearNotes;
    /// A check mark.
    QAction* hideComingMoves;

signals:
    void commentWanted();

private:
    void addMark(Mark mark, const std::function<QString()>& meaning, const QList<QKeySequence>& keys = {});
    void enable() const;

    GameDocument& document_;
};

} // namespace shashki
