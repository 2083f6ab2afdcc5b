#include "endgames/tables_dialog.h"

#include "storage/user_folders.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/theme.h"
#include "wording/table_wording.h"

#include <QDir>
#include <QProgressBar>
#include <QPushButton>

namespace shashki {

TablesDialog::TablesDialog(TableBuilds& builds, Variant variant, QWidget* parent)
    : Dialog(parent, tr("Endgame tables")), builds_(builds), variant_(new VariantChoice(variant)),
      problem_(makeLabel("alert")), folder_(makeLabel("muted")), move_(new QPushButton) {

    builds.tables().refresh();
    problem_->setObjectName("problem");
    folder_->setObjectName("folder");
    folder_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    move_->setObjectName("move");
    move_->setAutoDefault(false);
    connect(move_, &QPushButton::clicked, this, [this] {
        if (builds_.isMoving())
            builds_.cancel();
        else
            askForFolder(this, tr("Folder for the endgame tables"),
                         [this](const QString& folder) { builds_.moveTo(folder); });
    });
    layOut({makeLabel("", tr("With the tables the engine knows the result of every ending with few pieces. "
                             "They are computed on this computer, and you can play on meanwhile.")),
            variant_, addRow(wholeTablePieces, tr("Every ending. Built without asking.")),
            addRow(maxTablePieces - 1, tr("Also four against three, and five against two")),
            addRow(maxTablePieces, tr("All of those, and four against four")), problem_,
            makeRow(nullptr, {{folder_, 1}, move_}, 2 * gridStep)},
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
            [this, pieces] { isRunning(pieces) ? builds_.cancel() : builds_.build(rangeOf(pieces)); });

    QBoxLayout* words =
        makeColumn(nullptr, {makeLabel("heading", title), makeLabel("muted", holds), row.state, row.progress},
                   gridStep / 2);
    QBoxLayout* line = makeRow(nullptr, {{words, 1}, row.button}, 2 * gridStep,
                               {gridStep, gridStep / 2, gridStep, gridStep / 2});

    return makeCard({line});
}

/// The first row stands for the smaller builds too.
bool TablesDialog::isRunning(int pieces) const {
    const std::optional<TableRange> running = builds_.running();
    return running &&
           TableRange{std::max(running->pieces, wholeTablePieces), running->variant} == rangeOf(pieces);
}

void TablesDialog::showState() {
    for (const Row& row : rows_)
        showRow(row);
    showProgress();
    const QString folder = QDir::toNativeSeparators(fromPath(builds_.tables().folder()));
    folder_->setText(builds_.isMoving() ? tr("Moving the tables…") : tr("Kept in %1").arg(folder));
    move_->setText(builds_.isMoving() ? tr("Cancel") : tr("Change the folder…"));
    move_->setEnabled(!builds_.running());
    setTextOrHide(problem_, problemText());
}

QString TablesDialog::problemText() const {
    if (!builds_.problem().isEmpty())
        return builds_.problem();
    if (const QString chosen = unreachableTablesFolder(); !chosen.isEmpty())
        return tr("The folder that you chose, %1, is out of reach. It is used again at the first start that "
                  "finds it.")
            .arg(QDir::toNativeSeparators(chosen));
    const std::vector<TableDamage> damage = builds_.tables().damage();
    return damage.empty() || builds_.isBusy() ? QString() : describe(damage.front());
}

void TablesDialog::showRow(const Row& row) const {
    const bool running = isRunning(row.pieces);
    const bool ready = !running && builds_.tables().pieces(variant_->variant()) >= row.pieces;
    row.progress->setVisible(running);
    row.button->setVisible(!ready);
    row.button->setEnabled(running || !builds_.isBusy());
    row.button->setText(running ? tr("Cancel") : tr("Build"));
    row.state->setText(ready ? tr("Ready") : builds_.costText(rangeOf(row.pieces)));
}

void TablesDialog::showProgress() {
    const std::optional<TableProgress>& progress = builds_.progress();
    const int percent = progress ? progress->percent() : 0;
    QString text = tr("Building: %1%").arg(percent);
    if (progress && progress->remaining)
        text =
            tr("Building: %1%. %2 to go.").arg(QString::number(percent), buildTimeText(*progress->remaining));
    for (const Row& row : rows_) {
        if (isRunning(row.pieces)) {
            row.progress->setValue(percent);
            row.state->setText(text);
        }
    }
}

} // namespace shashki
