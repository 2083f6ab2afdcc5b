#include "notation/tree_actions.h"

#include "notation/move_signs.h"
#include "widgets/icons.h"

namespace shashki {

TreeActions::TreeActions(GameDocument& document, QWidget* owner) : QObject(owner), document_(document) {
    history_.add("undo", QT_TR_NOOP("&Undo"), {Qt::CTRL | Qt::Key_Z})
        .withIcon("take-back")
        .enabledIf([this] { return document_.canUndo(); })
        .does([this] { document_.undo(); });
    history_.add("redo", QT_TR_NOOP("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})
        .enabledIf([this] { return document_.canRedo(); })
        .does([this] { document_.redo(); });
    listEdits(owner);
    listViews();

    all_.setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    QList<QAction*> actions = findChildren<QAction*>();
    for (const QMenu* menu : std::as_const(menus_)) {
        menu->menuAction()->setIconVisibleInMenu(false);
        actions << menu->menuAction() << menu->actions();
    }
    for (QAction* action : std::as_const(actions))
        all_.addAction(action);
    connect(&document_, &GameDocument::changed, this, &TreeActions::refresh);
    refresh();
}

void TreeActions::listEdits(QWidget* owner) {
    const auto editing = [this](void (GameTree::*change)(NodeId)) {
        return [this, change] { document_.editHere(change); };
    };
    const auto inVariation = [this] { return document_.tree().nesting(document_.current()) > 0; };
    const auto isTried = [this] { return document_.isTried(document_.current()); };
    const auto isOwnMove = [this, isTried] { return document_.current() != NodeId::Root && !isTried(); };

    tools_ << edits_.add("comment", QT_TR_NOOP("Co&mment"), {Qt::CTRL | Qt::Key_K}).does([this] {
        emit commentWanted();
    });
    menus_ = {makeMarkMenu(owner), makeSignMenu(owner)};
    for (const QMenu* menu : std::as_const(menus_)) {
        edits_.append({menu->menuAction()});
        tools_ << menu->menuAction();
    }
    edits_.add("clear-notes", QT_TR_NOOP("Clear the comment, mark and dra&wings"))
        .enabledIf([this] { return notes() != Notes{.commands = notes().commands}; })
        .does([this] {
            document_.editHere([](GameTree& tree, NodeId node) {
                tree.setNotes(node, {.commands = tree.notes(node).commands});
            });
        });
    edits_.addSeparator();
    keepTried_ = edits_.add("keep-walk", QT_TR_NOOP("Add the moves to the &game"), {Qt::Key_Insert})
                     .enabledIf(isTried)
                     .does([this] { document_.play({}); });
    edits_.add("replace-move", QT_TR_NOOP("R&eplace this move"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R})
        .enabledIf(isOwnMove)
        .does([this] { emit replacementWanted(); });
    tools_ << edits_.add("promote", QT_TR_NOOP("Promote the &variation"), {Qt::CTRL | Qt::Key_Up})
                  .enabledIf(inVariation)
                  .does(editing(&GameTree::promote));
    edits_.add("make-main-line", QT_TR_NOOP("Make it the main &line"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up})
        .enabledIf(inVariation)
        .does(editing(&GameTree::makeMainLine));
    tools_ << edits_.add("delete-moves", QT_TR_NOOP("&Delete from this move"), {Qt::Key_Delete})
                  .enabledIf(isOwnMove)
                  .does(editing(&GameTree::remove));
}

void TreeActions::listViews() {
    views_.add("previous-variation", QT_TR_NOOP("Previous variation"), {Qt::Key_Up}).does([this] {
        document_.goTo(document_.neighbour(-1));
    });
    views_.add("next-variation", QT_TR_NOOP("Next variation"), {Qt::Key_Down}).does([this] {
        document_.goTo(document_.neighbour(1));
    });
    tools_ << views_.add("hide-moves", QT_TR_NOOP("&Hide the coming moves"), {Qt::CTRL | Qt::Key_H})
                  .checkedIf([this] { return hidesComingMoves_; })
                  .does([this] {
                      hidesComingMoves_ = !hidesComingMoves_;
                      emit comingMovesHidden(hidesComingMoves_);
                  });
}

/// Choosing the mark that a move has takes it away.
QMenu* TreeActions::makeMarkMenu(QWidget* owner) {
    QMenu* menu = makeMenu(owner, [] { return tr("Mar&k the move"); });
    menu->setIcon(lineIcon("mark"));
    const auto add = [this, menu](Mark mark, const char* meaning, const QList<QKeySequence>& keys) {
        const QString sign = QString::fromLatin1(markText(mark));
        addMenuCommand(
            menu, "mark" + sign, [meaning, sign] { return QString(tr(meaning) + "  " + sign); }, keys)
            .enabledIf([this] { return document_.current() != NodeId::Root; })
            .checkedIf([this, mark] { return notes().mark == mark; })
            .does([this, mark] {
                document_.editHere([mark](GameTree& tree, NodeId node) {
                    tree.setMark(node, tree.notes(node).mark == mark ? Mark::None : mark);
                });
            });
    };
    add(Mark::Good, QT_TR_NOOP("Good move"), {Qt::ALT | Qt::Key_1, Qt::Key_Exclam});
    add(Mark::Mistake, QT_TR_NOOP("Mistake"), {Qt::ALT | Qt::Key_2, Qt::Key_Question});
    add(Mark::Brilliant, QT_TR_NOOP("Brilliant move"), {Qt::ALT | Qt::Key_3});
    add(Mark::Blunder, QT_TR_NOOP("Blunder"), {Qt::ALT | Qt::Key_4});
    add(Mark::Interesting, QT_TR_NOOP("Interesting move"), {Qt::ALT | Qt::Key_5});
    add(Mark::Dubious, QT_TR_NOOP("Dubious move"), {Qt::ALT | Qt::Key_6});
    return menu;
}

QMenu* TreeActions::makeSignMenu(QWidget* owner) {
    QMenu* menu = makeMenu(owner, [] { return tr("A&ssess the position"); });
    menu->setIcon(lineIcon("assess"));
    const QHash<QString, QList<QKeySequence>> keys{{"□", {Qt::ALT | Qt::Key_7}}, {"=", {Qt::Key_Equal}}};
    for (const MoveSign& sign : moveSigns()) {
        const Words text = [sign] { return sign.meaning() + "  " + sign.sign; };
        addMenuCommand(menu, "sign" + QString(sign.sign), text, keys.value(sign.sign))
            .enabledIf([this] { return document_.current() != NodeId::Root; })
            .checkedIf([this, sign] { return std::ranges::count(notes().glyphs, sign.glyph) > 0; })
            .does([this, sign] {
                document_.editHere([sign](GameTree& tree, NodeId node) {
                    Notes toggled = tree.notes(node);
                    toggleSign(toggled, sign);
                    tree.setNotes(node, std::move(toggled));
                });
            });
    }
    return menu;
}

void TreeActions::refresh() const {
    refreshCommands(this);
    for (const QMenu* menu : menus_) {
        menu->menuAction()->setEnabled(document_.current() != NodeId::Root);
        refreshCommands(menu);
    }
}

} // namespace shashki
