#include "preparing/traps_page.h"

#include "widgets/controls.h"
#include "wording/line_text.h"
#include "wording/wording.h"

namespace shashki {

TrapsPage::TrapsPage(AppContext& context, RepertoireEditor& editor, QAction* findHere)
    : context_(context), status_(makeLabel("muted")), list_(new ChoiceList(ChoiceList::Pick::ByDoubleClick)),
      worker_({.hashMegabytes = 16, .tables = context.tables}) {
    status_->setMinimumWidth(1);
    list_->setObjectName("traps");
    list_->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(list_);
    QAction* add =
        addCommand(this, "add-trap", QT_TR_NOOP("Add to my repertoire"))
            .enabledIf([this] { return list_->selectedRow() >= 0; })
            .does([this, &editor] {
                const Trap& trap = traps_[list_->selectedRow()];
                GameRecord game{.tree = GameTree(trap.line)};
                game.tree.setMark(game.tree.pathTo(game.tree.endOfLine())[trap.slipPly - 1], Mark::Mistake);
                editor.addLine(trap.line.positionAt(trap.slipPly).toMove(), game);
            });
    makeColumn(this, {status_, {list_, 1}, makeCommandRow({findHere, add})}, gridStep / 2);
    connect(list_, &ChoiceList::chosen, this, [this](int index) {
        refreshCommands(this);
        emit trapChosen(traps_[index]);
    });
    keepTranslated(this, [this] { refresh(); });
}

void TrapsPage::find(const Line& line) {
    root_ = line;
    traps_.clear();
    const auto take = [this](const std::vector<Trap>& traps) {
        // The user may be looking at one, which has to keep its row.
        for (const Trap& trap : traps)
            if (std::ranges::count(traps_, trap.line, &Trap::line) == 0)
                traps_.push_back(trap);
        if (list_->selectedRow() < 0)
            traps_ = traps;
        refresh();
    };
    worker_.search(
        [line, take](const EngineTask& task) {
            return findTraps(task.engine, line, {}, task.stop, [&](const std::vector<Trap>& traps) {
                task.post([take, traps] { take(traps); });
            });
        },
        take);
    refresh();
}

ChoiceList::Choice TrapsPage::choiceFor(const Trap& trap) const {
    // In words, as these are no counts of games.
    constexpr double likely = 0.25;
    constexpr double possible = 0.05;
    constexpr int shownPlies = 4;
    const Notation notation = context_.settings.get(notationSetting);
    const Line sprung = trap.line.truncated(trap.slipPly);
    const int first = root_ ? root_->plies() : 0;
    const int skipped = std::max(first, trap.slipPly - shownPlies);
    const QString odds = trap.likelihood >= possible ? tr("possible") : tr("a long shot");
    return {.title = numberedMoves(sprung, notation, skipped) + '?',
            .detail = tr("%1 (%2). %3 holds.")
                          .arg(numberedMoves(trap.line, notation, trap.slipPly),
                               scoreText(trap.score, sprung.position().toMove()),
                               moveLabel(sprung.positionAt(trap.slipPly - 1), trap.defence, notation)),
            .badge = trap.likelihood >= likely ? tr("likely") : odds};
}

void TrapsPage::refresh() {
    std::vector<ChoiceList::Choice> choices;
    choices.reserve(traps_.size());
    for (const Trap& trap : traps_)
        choices.push_back(choiceFor(trap));
    list_->setChoices(choices);
    list_->setAccessibleName(tr("Traps"));

    QString status = tr("Sound lines from the position on the board in which a natural reply loses.");
    if (worker_.isBusy())
        status = tr("Looking for traps…");
    else if (root_ && traps_.empty())
        status = tr("No trap was found from this position.");
    else if (root_)
        status = tr("Traps %1. The odds are the engine's estimate for a club player.")
                     .arg(forSide(root_->position().toMove()));
    status_->setText(status);
    refreshCommands(this);
}

} // namespace shashki
