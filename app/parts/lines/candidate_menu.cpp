#include "lines/candidate_menu.h"

#include "rules/move_generator.h"
#include "widgets/commands.h"
#include "widgets/icons.h"
#include "wording/line_text.h"

namespace shashki {

CandidateMenu::CandidateMenu(LiveAnalysis& analysis, const Settings& settings, QWidget* owner)
    : QMenu(owner), analysis_(analysis), settings_(settings) {
    setIcon(lineIcon("filter"));
    keepTranslated(this, [this] { setTitle(tr("Moves to analyse")); });
    addMenuCommand(this, "all-lines", QT_TR_NOOP("Show all le&gal moves"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A})
        .checkedIf([this] { return analysis_.showsAllMoves(); })
        .does([this] {
            emit asked();
            analysis_.setShowsAllMoves(!analysis_.showsAllMoves());
        });
    QMenu* ask = makeMenu(this, [] { return tr("As&k about a move"); });
    QMenu* exclude = makeMenu(this, [] { return tr("Excl&ude moves"); });
    ask->setObjectName("ask-about");
    exclude->setObjectName("exclude");
    addMenu(ask);
    addMenu(exclude);
    addMenuCommand(this, "every-move", QT_TR_NOOP("Analyse every mo&ve again"))
        .enabledIf([this] { return !analysis_.candidates().empty(); })
        .does([this] { analysis_.setCandidates({}); });

    connect(ask, &QMenu::aboutToShow, this, [this, ask] {
        listMoves(*ask, [&](const QString& text, Move move) { addChoice(*ask, text, {move}); });
    });
    connect(exclude, &QMenu::aboutToShow, this, [this, exclude] {
        listMoves(*exclude, [&](const QString& text, Move move) {
            QAction* action = addChoice(*exclude, text, toggled(move));
            action->setCheckable(true);
            action->setChecked(std::ranges::count(toggled(move), move) > 0);
        });
    });
    connect(&analysis, &LiveAnalysis::changed, this, [this, ask, exclude] {
        for (QMenu* menu : {ask, exclude})
            menu->menuAction()->setEnabled(countMoves(analysis_.line().position()) > 1);
        refreshCommands(this);
    });
}

void CandidateMenu::offerFor(Move move, QMenu& menu) {
    if (analysis_.isThreatWanted() || countMoves(analysis_.line().position()) < 2)
        return;
    menu.addSeparator();
    const QString text = moveLabel(analysis_.line().position(), move, settings_.get(notationSetting));
    addChoice(menu, tr("Analyse only %1").arg(text), {move});
    addChoice(menu, tr("Exclude %1").arg(text), toggled(move));
    if (!analysis_.candidates().empty())
        menu.addAction(actions().constLast());
}

QAction* CandidateMenu::addChoice(QMenu& menu, const QString& text, const std::vector<Move>& moves) {
    QAction* action = menu.addAction(text, this, [this, moves, position = analysis_.line().position()] {
        // A line that is being played back goes on under an open menu.
        if (position != analysis_.line().position())
            return;
        emit asked();
        analysis_.setCandidates(moves);
    });
    action->setEnabled(!moves.empty());
    return action;
}

void CandidateMenu::listMoves(QMenu& menu, const std::function<void(const QString&, Move)>& add) const {
    const Position& position = analysis_.line().position();
    QMultiMap<QString, Move> moves;
    for (const Move move : legalMoves(position))
        moves.insert(moveLabel(position, move, settings_.get(notationSetting)), move);
    menu.clear();
    for (const auto& [text, move] : moves.asKeyValueRange())
        add(text, move);
}

std::vector<Move> CandidateMenu::toggled(Move move) const {
    const MoveList legal = legalMoves(analysis_.line().position());
    std::vector<Move> moves = analysis_.candidates();
    if (moves.empty())
        moves.assign(legal.begin(), legal.end());
    if (std::erase(moves, move) == 0)
        moves.push_back(move);
    return moves;
}

} // namespace shashki
