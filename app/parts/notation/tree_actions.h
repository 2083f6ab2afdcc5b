#pragma once

#include "notation/game_document.h"
#include "widgets/commands.h"

namespace shashki {

/// The commands that move about a document's tree and change it. Each is enabled where it makes sense.
class TreeActions : public QObject {
    Q_OBJECT

public:
    /// The menus are made children of `owner`.
    TreeActions(GameDocument& document, QWidget* owner);

    /// Undo and redo.
    const QList<QAction*>& history() const { return history_.actions(); }
    /// Those that change the current move.
    const QList<QAction*>& edits() const { return edits_.actions(); }
    const QList<QAction*>& views() const { return views_.actions(); }
    /// Those that have a button under the notation.
    QList<QAction*> tools() const { return tools_ + history(); }
    QAction* keepTried() const { return keepTried_; }

    /// Shuts all of them, or lets each be as its condition says.
    void setEnabled(bool enabled) { all_.setEnabled(enabled); }

signals:
    void commentWanted();
    void replacementWanted();
    void comingMovesHidden(bool hidden);

private:
    const Notes& notes() const { return document_.tree().notes(document_.current()); }
    void listEdits(QWidget* owner);
    void listViews();
    QMenu* makeMarkMenu(QWidget* owner);
    QMenu* makeSignMenu(QWidget* owner);
    void refresh() const;

    GameDocument& document_;
    CommandList history_{this};
    CommandList edits_{this};
    CommandList views_{this};
    QList<QAction*> tools_;
    QList<QMenu*> menus_;
    QAction* keepTried_ = nullptr;
    bool hidesComingMoves_ = false;
    QActionGroup all_{nullptr};
};

} // namespace shashki
