#include "play/results_dialog.h"

#include "common/controls.h"
#include "common/theme.h"
#include "play/play_words.h"

#include <QHeaderView>
#include <QTableWidget>

namespace shashki {

ResultsDialog::ResultsDialog(const Profile& player, const LevelResults& results, QWidget* parent)
    : Dialog(parent, tr("Results by level")) {
    QLabel* name = makeLabel("heading");
    name->setText(player.shownName());
    QLabel* next = makeLabel();
    const auto suggested = results.suggestedLevel();
    next->setText(suggested ? tr("Suggested next: %1").arg(strengthText({.level = *suggested}))
                            : tr("No game against a level has been finished yet."));

    QLabel* rule = makeLabel("muted");
    rule->setText(tr("Only games without odds count, from the usual start or a tournament opening. A hint, a "
                     "take-back or a "
                     "coach's warning makes it a game with help."));
    layOut({name, next, makeCard({makeTable(results)}), rule});
    mainButton().setFocus();
}

QWidget* ResultsDialog::makeTable(const LevelResults& results) {
    const QStringList headings{QString(), tr("Won"), tr("Drawn"), tr("Lost"), tr("With help")};
    auto* table = new QTableWidget(numberOf(Level::Strongest), static_cast<int>(headings.size()));
    table->setAccessibleName(tr("Results by level"));
    table->setHorizontalHeaderLabels(headings);
    for (int row = 0; row < table->rowCount(); ++row) {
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
            table->setItem(row, column, cell);
        }
    }
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionBehavior(QTableWidget::SelectRows);
    table->setSelectionMode(QTableWidget::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setSizeAdjustPolicy(QTableWidget::AdjustToContents);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + gridStep);
    table->horizontalHeader()->setMinimumSectionSize(10 * gridStep);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (const auto suggested = results.suggestedLevel())
        table->selectRow(numberOf(*suggested) - 1);
    return table;
}

} // namespace shashki
