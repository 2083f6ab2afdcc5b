#include "play/results_dialog.h"

#include "play/play_words.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "widgets/variant_choice.h"

#include <QHeaderView>
#include <QTableWidget>

namespace shashki {

ResultsDialog::ResultsDialog(const Profile& player, const PlayerGames& games, Variant shown, QWidget* parent)
    : Dialog(parent, tr("Results by level")), next_(makeLabel()), table_(new QTableWidget) {
    QLabel* name = makeLabel("heading", player.shownName());
    auto* variant = new VariantChoice(shown);
    connect(variant, &SegmentedChoice::currentChanged, this,
            [this, variant, &games] { showResults(games.results(variant->variant())); });
    prepareTable();
    showResults(games.results(shown));

    QLabel* rule = makeLabel(
        "muted", tr("Only games without odds count, from the usual start or a tournament opening. A hint, a "
                    "take-back or a "
                    "coach's warning makes it a game with help."));
    layOut({name, variant, next_, makeCard({table_}), rule});
    mainButton().setFocus();
}

void ResultsDialog::showResults(const LevelResults& results) {
    const auto suggested = results.suggestedLevel();
    next_->setText(suggested ? tr("Suggested next: %1").arg(strengthText({.level = *suggested}))
                             : tr("No game against a level has been finished yet."));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Level level = levelFromNumber(row + 1);
        const LevelTally alone = results.tally(level, false);
        const LevelTally helped = results.tally(level, true);
        const auto number = [&](int count) {
            return alone.games() > 0 ? QString::number(count) : QString("–");
        };
        const QString withHelp =
            tr("%1 won, %2 drawn, %3 lost").arg(helped.won).arg(helped.drawn).arg(helped.lost);
        const QStringList cells{strengthText({.level = level}), number(alone.won), number(alone.drawn),
                                number(alone.lost), helped.games() > 0 ? withHelp : QString("–")};
        for (int column = 0; column < cells.size(); ++column) {
            auto* cell = new QTableWidgetItem(cells[column]);
            cell->setTextAlignment(column == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
            table_->setItem(row, column, cell);
        }
    }
    table_->clearSelection();
    if (suggested)
        table_->selectRow(numberOf(*suggested) - 1);
}

void ResultsDialog::prepareTable() {
    const QStringList headings{QString(), tr("Won"), tr("Drawn"), tr("Lost"), tr("With help")};
    table_->setRowCount(numberOf(Level::Strongest));
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setAccessibleName(tr("Results by level"));
    table_->setHorizontalHeaderLabels(headings);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setEditTriggers(QTableWidget::NoEditTriggers);
    table_->setSelectionBehavior(QTableWidget::SelectRows);
    table_->setSelectionMode(QTableWidget::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setSizeAdjustPolicy(QTableWidget::AdjustToContents);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(table_->fontMetrics().height() + gridStep);
    table_->horizontalHeader()->setMinimumSectionSize(10 * gridStep);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

} // namespace shashki
