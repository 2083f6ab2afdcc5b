#include "notation/tree_actions.h"

#include "common/actions.h"
#include "common/icons.h"

namespace shashki {

TreeActions::TreeActions(GameDocument& document, QWidget* owner) : QObject(owner), document_(document) {
    const auto editing = [this](void (GameTree::*change)(NodeId)) {
        return [this, change] { document_.editHere(change); };
    };
    undo = makeAction(this, {"undo", [] { return tr("&Undo"); }, {Qt::CTRL | Qt::Key_Z}},
                      [this] { document_.undo(); });
    undo->setIcon(lineIcon("take-back"));
    redo = makeAction(
        this, {"redo", [] { return tr("&Redo"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [this] { document_.redo(); });
    previousVariation =
        makeAction(this, {"previous-variation", [] { return tr("Previous variation"); }, {Qt::Key_Up}},
                   [this] { document_.goTo(document_.neighbour(-1)); });
    nextVariation = makeAction(this, {"next-variation", [] { return tr("Next variation"); }, {Qt::Key_Down}},
                               [this] { document_.goTo(document_.neighbour(1)); });
    comment = makeAction(this, {"comment", [] { return tr("Co&mment"); }, {Qt::Key_C}},
                         [this] { emit commentWanted(); });
    promote =
        makeAction(this, {"promote", [] { return tr("Promote the &variation"); }, {Qt::CTRL | Qt::Key_Up}},
                   editing(&GameTree::promote));
    makeMainLine = makeAction(
        this,
        {"make-main-line", [] { return tr("Make it the main &line"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}},
        editing(&GameTree::makeMainLine));
    remove = makeAction(this, {"delete-moves", [] { return tr("&Delete from this move"); }, {Qt::Key_Delete}},
                        editing(&GameTree::remove));
    clearNotes =
        makeAction(this, {"clear-notes", [] { return tr("Clear the comment, mark and dra&wings"); }}, [this] {
            document_.editHere([](GameTree& tree, NodeId node) { tree.setNotes(node, {}); });
        });
    hideComingMoves =
        makeAction(this, {"hide-moves", [] { return tr("&Hide the coming moves"); }, {Qt::Key_H}}, [] {});
    hideComingMoves->setCheckable(true);

    marks = makeMenu(owner, [] { return tr("Mar&k the move"); });
    marks->setIcon(lineIcon("mark"));
    marks->menuAction()->setIconVisibleInMenu(false);
    addMark(Mark::Good, [] { return tr("Good move"); }, {Qt::Key_1, Qt::Key_Exclam});
    addMark(Mark::Mistake, [] { return tr("Mistake"); }, {Qt::Key_2, Qt::Key_Question});
    addMark(Mark::Brilliant, [] { return tr("Brilliant move"); }, {Qt::Key_3});
    addMark(Mark::Blunder, [] { return tr("Blunder"); }, {Qt::Key_4});
    addMark(Mark::Interesting, [] { return tr("Interesting move"); }, {Qt::Key_5});
    addMark(Mark::Dubious, [] { return tr("Dubious move"); }, {Qt::Key_6});

    connect(&document_, &GameDocument::changed, this, &TreeActions::enable);
    enable();
}

/// Choosing the mark that a move has takes it away.
void TreeActions::addMark(Mark mark, const std::function<QString()>& meaning,
                          const QList<QKeySequence>& keys) {
    const QString sign = QString::fromStdString(std::string(markText(mark)));
    QAction* action = makeAction(
        this, {"mark" + sign, [meaning, sign] { return meaning() + "  " + sign; }, keys}, [this, mark] {
            document_.editHere([mark](GameTree& tree, NodeId node) {
                tree.setMark(node, tree.notes(node).mark == mark ? Mark::None : mark);
            });
        });
    action->setCheckable(true);
    action->setData(static_cast<int>(mark));
    marks->addAction(action);
}

QList<QAction*> TreeActions::forCurrentMove() const {
    return {comment, marks->menuAction(), clearNotes, nullptr, promote, makeMainLine, remove};
}

void TreeActions::enable() const {
    const NodeId node = document_.current();
    const Notes& notes = document_.tree().notes(node);
    const bool inVariation = document_.tree().nesting(node) > 0;
    undo->setEnabled(document_.canUndo());
    redo->setEnabled(document_.canRedo());
    promote->setEnabled(inVariation);
    makeMainLine->setEnabled(inVariation);
    remove->setEnabled(node != NodeId::Root);
    clearNotes->setEnabled(notes != Notes());
    marks->menuAction()->setEnabled(node != NodeId::Root);
    for (QAction* action : marks->actions()) {
        action->setEnabled(node != NodeId::Root);
        action->setChecked(action->data().toInt() == static_cast<int>(notes.mark));
    }
}

} // namespace shashki
