#include "endgames/tables_dialog.h"

#include "storage/user_folders.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "wording/table_wording.h"

#include <QDir>
#include <QProgressBar>
#include <QPushButton>

namespace shashki {

TablesDialog::TablesDialog(TableBuilds& builds, Variant variant, QWidget* parent)
    : Dialog(parent, tr("Endgame tables")), builds_(builds), variant_(new VariantChoice(variant)),
      problem_(makeLabel("alert")) {

    builds.tables().refresh();
    problem_->setObjectName("problem");
    QLabel* folder = makeLabel(
        "muted", tr("Kept in %1").arg(QDir::toNativeSeparators(fromPath(builds.tables().folder()))));
    folder->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layOut({makeLabel("", tr("With the tables the engine knows the result of every ending with few pieces. "
                             "They are computed on this computer, and you can play on meanwhile.")),
            variant_, addRow(basicTablePieces, tr("Needed for the draw rules, and built without asking")),
            addRow(maxDistancePieces, tr("The result, and the number of moves to the win")),
            addRow(maxTablePieces, tr("Win, draw or loss")), problem_, folder},
           66 * gridStep);
    mainButton().setFocus();

    connect(variant_, &SegmentedChoice::currentChanged, this, &TablesDialog::showState);
    connect(&builds, &TableBuilds::changed, this, &TablesDialog::showState);
    connect(&builds, &TableBuilds::progressed, this, &TablesDialog::showProgress);
    showState();
}

QWidget* TablesDialog::addRow(int pieces, const QString& holds) {
    const QString title = tr("Up to %1 pieces").arg(pieces);
    const Row& row = rows_.emplace_back(Row{pieces, makeLabel(), new QProgressBar, new QPushButton});
    row.state->setObjectName(QString("state-%1").arg(pieces));
    row.button->setObjectName(QString("build-%1").arg(pieces));
    row.button->setAccessibleDescription(title);
    row.button->setAutoDefault(false);
    row.progress->setAccessibleName(title);
    row.progress->setTextVisible(false);
    connect(row.button, &QPushButton::clicked, this,
            [this, pieces] { builds_.running() ? builds_.cancel() : builds_.build(rangeOf(pieces)); });

    QBoxLayout* words =
        makeColumn(nullptr, {makeLabel("heading", title), makeLabel("muted", holds), row.state, row.progress},
                   gridStep / 2);
    QBoxLayout* line = makeRow(nullptr, {{words, 1}, row.button}, 2 * gridStep,
                               {gridStep, gridStep / 2, gridStep, gridStep / 2});

    return makeCard({line});
}

void TablesDialog::showState() {
    for (const Row& row : rows_)
        showRow(row);
    showProgress();

    const std::vector<TableDamage> damage = builds_.tables().damage();
    if (builds_.lastError() && builds_.lastError()->reason != TableError::Reason::Cancelled)
        setTextOrHide(problem_, describe(*builds_.lastError()));
    else
        setTextOrHide(problem_, damage.empty() || builds_.running() ? QString() : describe(damage.front()));
}

void TablesDialog::showRow(const Row& row) const {
    const bool running = builds_.running() == rangeOf(row.pieces);
    const bool ready = !running && builds_.tables().pieces(variant_->variant()) >= row.pieces;
    row.progress->setVisible(running);
    row.button->setVisible(!ready);
    row.button->setEnabled(running || !builds_.running());
    row.button->setText(running ? tr("Cancel") : tr("Build"));
    row.state->setText(ready ? tr("Ready") : builds_.costText(rangeOf(row.pieces)));
}

void TablesDialog::showProgress() {
    for (const Row& row : rows_) {
        if (builds_.running() == rangeOf(row.pieces)) {
            row.progress->setValue(builds_.percentDone());
            row.state->setText(tr("Building: %1%").arg(builds_.percentDone()));
        }
    }
}

} // namespace shashki
