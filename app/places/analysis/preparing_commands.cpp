// The commands of AnalysisPlace for preparing: the repertoire, an opponent's page and traps.

#include "analysis/analysis_place.h"
#include "collection/bases_panel.h"
#include "exercises/exercise_pdn.h"
#include "pdn/tag_values.h"
#include "preparing/departure_bar.h"
#include "widgets/controls.h"

namespace shashki {
namespace {

/// With the user's words. Those before its last named variation name it, or else the title of an analysis
/// does.
GameRecord lineOnBoard(const GameDocument& document) {
    const GameTree& tree = document.tree();
    const Tags& tags = document.record().tags;
    GameRecord line{.tree = GameTree(tree.start())};
    line.tree.setFirstMoveNumber(tree.firstMoveNumber());
    QString name = playersOf(tags).isEmpty() ? knownValue(tags, "Event") : QString();
    NodeId end = NodeId::Root;
    for (const NodeId node : tree.pathTo(document.current())) {
        const Notes& notes = tree.notes(node);
        end = line.tree.play(end, tree.move(node));
        line.tree.setComment(end, notes.comment);
        if (const QString lead = QString::fromStdString(notes.lead).simplified();
            !lead.isEmpty() && lead.size() <= longestLineName)
            name = lead;
    }
    if (!name.isEmpty())
        line.tags.set("Event", name.toStdString());
    return line;
}

} // namespace

void AnalysisPlace::listPreparingCommands() {
    auto* editor = new RepertoireEditor(context_, *this);
    const auto side = [this, editor] {
        return sideOf(context_.profiles.current(), document_.record().tags).value_or(editor->nearSide());
    };
    const auto isPrepared = [this](Side each) { return !context_.repertoires.of(each)->isEmpty(); };
    CommandList& edit = menus_.edit;
    edit.addSeparator();
    editor->listCommands(edit, [this] { return lineOnBoard(document_); });
    edit.add("add-game-to-repertoire", QT_TR_NOOP("Add all variations to my repertoire"))
        .does([this, editor] {
            if (document_.record().tree.next(NodeId::Root))
                editor->addGame(editor->nearSide(), document_.record());
            else
                editor->addLine(editor->nearSide(), lineOnBoard(document_));
        });
    QAction* compare =
        edit.add("compare-bases", QT_TR_NOOP("Where the bases leave my repertoire"))
            .enabledIf([isPrepared] { return std::ranges::any_of(bothSides, isPrepared); })
            .does([this, side, isPrepared] {
                emit wanted(wish::ShowRepertoire{isPrepared(side()) ? side() : opponent(side())});
            });
    files_.panel().browser().layout()->addWidget(whileEnabled(makeTextButton(compare, "link"), compare));
    menus_.engine.add("find-traps", QT_TR_NOOP("Find traps"), {Qt::Key_F7}).does([this] {
        emit wanted(wish::FindTraps{document_.lineSoFar()});
    });

    auto* departure = new DepartureBar(context_, *editor, [this](int ply) {
        const GameTree& tree = document_.record().tree;
        document_.goTo(tree.pathTo(tree.endOfLine())[ply - 1]);
    });
    static_cast<QBoxLayout*>(tree_->layout())->insertWidget(1, departure);
    const auto refresh = [this, departure, side] {
        departure->compare(document_.record().tree.mainLine(), side());
        refreshCommands(this);
    };
    connect(&document_, &GameCursor::edited, this, refresh);
    connect(&stage_->board(), &BoardWidget::lookChanged, this, refresh);
    connect(&context_.repertoires, &Repertoires::changed, this, refresh);
    refresh();
}

void AnalysisPlace::linkNames() {
    const auto showPlayer = [this](const QString& name, Side colour) {
        emit wanted(wish::ShowOpponent{name, colour});
    };
    connect(&files_.panel().browser().list(), &GameListView::playerChosen, this, showPlayer);
    for (const Side side : bothSides) {
        PlayerStrip& strip = stage_->strip(side);
        strip.linkName([] { return tr("Open this player's page"); });
        connect(&strip, &PlayerStrip::nameClicked, this,
                [showPlayer, &strip, side] { showPlayer(strip.state().name, side); });
    }
}

} // namespace shashki
