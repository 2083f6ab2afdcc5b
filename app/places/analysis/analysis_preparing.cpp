#include "analysis/analysis_preparing.h"

#include "exercises/exercise_pdn.h"
#include "pdn/tag_values.h"
#include "widgets/controls.h"

namespace shashki {

AnalysisPreparing::AnalysisPreparing(AppContext& context, Place& place, MenuCommands& menus,
                                     GameDocument& document, QWidget& notation, BasesPanel& bases)
    : QObject(&place), context_(context), place_(place), document_(document),
      editor_(new RepertoireEditor(context, place)),
      departure_(new DepartureBar(context, *editor_, [&document](int ply) {
          const GameTree& tree = document.record().tree;
          document.goTo(tree.pathTo(tree.endOfLine())[ply - 1]);
      })) {
    listCommands(menus);
    linkNames(bases.browser().list());
    static_cast<QBoxLayout*>(notation.layout())->insertWidget(1, departure_);
    bases.browser().layout()->addWidget(whileEnabled(makeTextButton(compare_, "link"), compare_));

    connect(&document, &GameCursor::edited, this, &AnalysisPreparing::refresh);
    connect(&place.stage().board(), &BoardWidget::lookChanged, this, &AnalysisPreparing::refresh);
    connect(&context.repertoires, &Repertoires::changed, this, &AnalysisPreparing::refresh);
    refresh();
}

void AnalysisPreparing::listCommands(MenuCommands& menus) {
    CommandList own(this);
    own.add("add-game-to-repertoire", QT_TR_NOOP("Add all variations to my repertoire")).does([this] {
        if (document_.record().tree.next(NodeId::Root))
            editor_->addGame(editor_->nearSide(), document_.record());
        else
            editor_->addLine(editor_->nearSide(), lineOnBoard());
    });
    compare_ = own.add("compare-bases", QT_TR_NOOP("Where the bases leave my repertoire"))
                   .enabledIf([this] {
                       return std::ranges::any_of(bothSides, [this](Side each) {
                           return !context_.repertoires.of(each)->isEmpty();
                       });
                   })
                   .does([this] {
                       const bool hasNear = !context_.repertoires.of(side())->isEmpty();
                       emit place_.wanted(wish::ShowRepertoire{hasNear ? side() : opponent(side())});
                   });
    menus.edit.addSeparator();
    editor_->listCommands(menus.edit, [this] { return lineOnBoard(); });
    menus.edit.append(own.actions());

    CommandList searches(this);
    searches.add("find-traps", QT_TR_NOOP("Find traps"), {Qt::Key_F7}).does([this] {
        emit place_.wanted(wish::FindTraps{document_.lineSoFar()});
    });
    menus.engine.append(searches.actions());
}

void AnalysisPreparing::linkNames(GameListView& list) {
    const auto showPlayer = [this](const QString& name, Side colour) {
        emit place_.wanted(wish::ShowOpponent{name, colour});
    };
    connect(&list, &GameListView::playerChosen, this, showPlayer);
    for (const Side each : bothSides) {
        PlayerStrip& strip = place_.stage().strip(each);
        strip.linkName([] { return tr("Open this player's page"); });
        connect(&strip, &PlayerStrip::nameClicked, this,
                [showPlayer, &strip, each] { showPlayer(strip.state().name, each); });
    }
}

/// With the user's words. Those before its last named variation name it, or else the title of an analysis
/// does.
GameRecord AnalysisPreparing::lineOnBoard() const {
    const GameTree& tree = document_.tree();
    const Tags& tags = document_.record().tags;
    GameRecord line{.tree = GameTree(tree.start())};
    line.tree.setFirstMoveNumber(tree.firstMoveNumber());
    QString name = playersOf(tags).isEmpty() ? knownValue(tags, "Event") : QString();
    NodeId end = NodeId::Root;
    for (const NodeId node : tree.pathTo(document_.current())) {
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

Side AnalysisPreparing::side() const {
    return sideOf(context_.profiles.current(), document_.record().tags).value_or(editor_->nearSide());
}

void AnalysisPreparing::refresh() {
    departure_->compare(document_.record().tree.mainLine(), side());
    refreshCommands(this);
}

} // namespace shashki
