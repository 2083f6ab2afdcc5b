#include "notation/tree_actions.h"

#include "notation/move_signs.h"
#include "widgets/actions.h"
#include "widgets/icons.h"

namespace shashki {

TreeActions::TreeActions(GameDocument& document, QWidget* owner)
    : QObject(owner), document_(document), marks_(makeMenu(owner, [] { return tr("Mar&k the move"); })),
      signs_(makeMenu(owner, [] { return tr("A&ssess the position"); })) {
    const auto editing = [this](void (GameTree::*change)(NodeId)) {
        return [this, change] { document_.editHere(change); };
    };
    const auto clearNotes = [](GameTree& tree, NodeId node) {
        tree.setNotes(node, {.commands = tree.notes(node).commands});
    };
    table_.add(
        Menu::None,
        {{"undo", QT_TR_NOOP("&Undo"), {Qt::CTRL | Qt::Key_Z}, [this] { document_.undo(); }},
         {"redo", QT_TR_NOOP("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, [this] {
              document_.redo();
          }}});
    table_.add(Menu::View,
               {{"previous-variation",
                 QT_TR_NOOP("Previous variation"),
                 {Qt::Key_Up},
                 [this] { document_.goTo(document_.neighbour(-1)); }},
                {"next-variation",
                 QT_TR_NOOP("Next variation"),
                 {Qt::Key_Down},
                 [this] { document_.goTo(document_.neighbour(1)); }},
                {"hide-moves", QT_TR_NOOP("&Hide the coming moves"), {Qt::CTRL | Qt::Key_H}, [] {}}});
    table_.add(Menu::Edit, {{"comment", QT_TR_NOOP("Co&mment"), {Qt::CTRL | Qt::Key_K}, [this] {
                                 emit commentWanted();
                             }}});
    table_.append(Menu::Edit, {marks_->menuAction(), signs_->menuAction()});
    table_.add(Menu::Edit, {{"clear-notes",
                             QT_TR_NOOP("Clear the comment, mark and dra&wings"),
                             {},
                             [=, this] { document_.editHere(clearNotes); }},
                            {},
                            {"keep-walk",
                             QT_TR_NOOP("Add the moves to the &game"),
                             {Qt::Key_Insert},
                             [this] { document_.play({}); }},
                            {"replace-move",
                             QT_TR_NOOP("R&eplace this move"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
                             [this] { emit replacementWanted(); }},
                            {"promote",
                             QT_TR_NOOP("Promote the &variation"),
                             {Qt::CTRL | Qt::Key_Up},
                             editing(&GameTree::promote)},
                            {"make-main-line",
                             QT_TR_NOOP("Make it the main &line"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
                             editing(&GameTree::makeMainLine)},
                            {"delete-moves",
                             QT_TR_NOOP("&Delete from this move"),
                             {Qt::Key_Delete},
                             editing(&GameTree::remove)}});
    table_["undo"]->setIcon(lineIcon("take-back"));
    table_["hide-moves"]->setCheckable(true);

    marks_->setIcon(lineIcon("mark"));
    marks_->menuAction()->setIconVisibleInMenu(false);
    addMark(Mark::Good, [] { return tr("Good move"); }, {Qt::ALT | Qt::Key_1, Qt::Key_Exclam});
    addMark(Mark::Mistake, [] { return tr("Mistake"); }, {Qt::ALT | Qt::Key_2, Qt::Key_Question});
    addMark(Mark::Brilliant, [] { return tr("Brilliant move"); }, {Qt::ALT | Qt::Key_3});
    addMark(Mark::Blunder, [] { return tr("Blunder"); }, {Qt::ALT | Qt::Key_4});
    addMark(Mark::Interesting, [] { return tr("Interesting move"); }, {Qt::ALT | Qt::Key_5});
    addMark(Mark::Dubious, [] { return tr("Dubious move"); }, {Qt::ALT | Qt::Key_6});
    addSigns();

    connect(&document_, &GameDocument::changed, this, &TreeActions::enable);
    enable();
}

/// Choosing the mark that a move has takes it away.
void TreeActions::addMark(Mark mark, const std::function<QString()>& meaning,
                          const QList<QKeySequence>& keys) {
    const QString sign = QString::fromLatin1(markText(mark));
    QAction* action = makeAction(
        this, {"mark" + sign, [meaning, sign] { return meaning() + "  " + sign; }, keys}, [this, mark] {
            document_.editHere([mark](GameTree& tree, NodeId node) {
                tree.setMark(node, tree.notes(node).mark == mark ? Mark::None : mark);
            });
        });
    action->setCheckable(true);
    action->setData(static_cast<int>(mark));
    marks_->addAction(action);
    table_.append(Menu::None, {action});
}

void TreeActions::addSigns() {
    signs_->setIcon(lineIcon("assess"));
    signs_->menuAction()->setIconVisibleInMenu(false);
    const QHash<QString, QKeySequence> keys{{"□", Qt::ALT | Qt::Key_7}, {"=", Qt::Key_Equal}};
    for (const MoveSign& sign : moveSigns()) {
        const ActionSpec spec{"sign" + QString(sign.sign),
                              [sign] { return sign.meaning() + "  " + sign.sign; },
                              keys.contains(sign.sign) ? QList{keys[sign.sign]} : QList<QKeySequence>()};
        QAction* action = makeAction(this, spec, [this, sign] {
            document_.editHere([sign](GameTree& tree, NodeId node) {
                Notes notes = tree.notes(node);
                toggleSign(notes, sign);
                tree.setNotes(node, std::move(notes));
            });
        });
        action->setCheckable(true);
        action->setData(sign.glyph);
        signs_->addAction(action);
        table_.append(Menu::None, {action});
    }
}

void TreeActions::enable() const {
    const NodeId node = document_.current();
    const Notes& notes = document_.tree().notes(node);
    const bool inVariation = document_.tree().nesting(node) > 0;
    const bool isOwnMove = node != NodeId::Root && !document_.isWalked(node);
    table_.enable({{"undo", document_.canUndo()},
                   {"redo", document_.canRedo()},
                   {"promote", inVariation},
                   {"make-main-line", inVariation},
                   {"keep-walk", document_.isWalked(node)},
                   {"replace-move", isOwnMove},
                   {"delete-moves", isOwnMove},
                   {"clear-notes", notes != Notes{.commands = notes.commands}}});
    for (QAction* action :
         marks_->actions() + signs_->actions() + QList{marks_->menuAction(), signs_->menuAction()})
        action->setEnabled(node != NodeId::Root);
    for (QAction* action : marks_->actions())
        action->setChecked(action->data().toInt() == static_cast<int>(notes.mark));
    for (QAction* action : signs_->actions())
        action->setChecked(std::ranges::count(notes.glyphs, action->data().toInt()) > 0);
}

} // namespace shashki
