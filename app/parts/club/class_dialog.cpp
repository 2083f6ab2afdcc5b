#include "club/class_dialog.h"

#include "club/class_export.h"
#include "share/printout_dialog.h"
#include "share/save_as.h"
#include "widgets/commands.h"
#include "widgets/file_dialogs.h"
#include "widgets/long_text.h"

#include <QHeaderView>
#include <QScreen>

namespace shashki {
namespace {

/// The rows are low enough for thirty pupils on a laptop's screen.
void setUpClassView(QTableView& view, QAbstractItemModel& model) {
    const int line = view.fontMetrics().height();
    view.setModel(&model);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.setTabKeyNavigation(false);
    // The room for a sorting arrow would be taken from the height of each name.
    view.setStyleSheet("QHeaderView::up-arrow, QHeaderView::down-arrow { width: 0; height: 0; }"
                       "QHeaderView, QTableCornerButton::section { background: palette(base); border: none; }"
                       "QHeaderView::section { color: palette(text); padding: 0 4px; }");
    view.setCornerButtonEnabled(false);
    view.horizontalHeader()->setMinimumHeight(line + gridStep);
    QHeaderView& names = *view.verticalHeader();
    names.setMinimumSectionSize(line);
    names.setDefaultSectionSize(line + 5);
    names.setSectionResizeMode(QHeaderView::Fixed);
    names.setMaximumWidth(30 * gridStep);
    names.setTextElideMode(Qt::ElideMiddle);
    view.horizontalHeader()->setMinimumSectionSize(line);
    view.horizontalHeader()->setDefaultSectionSize(5 * line / 2);
}

} // namespace

ClassDialog::ClassDialog(StoredRows<HomeworkResults>& collected, std::size_t firstSet, QWidget* parent)
    : QDialog(parent), collected_(collected), shownSet_(firstSet), sets_(makeComboBox()),
      table_(new QTableView), nothing_(makeLabel("muted")), cellTitle_(makeLabel("strong")),
      cell_(makeLabel()), message_(makeLabel("muted")) {
    setWindowTitle(tr("Results of the class"));
    setAttribute(Qt::WA_DeleteOnClose);
    sets_->setAccessibleName(tr("Set of exercises"));
    sets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    table_->setAccessibleName(windowTitle());
    setUpClassView(*table_, model_);
    makeRow(this, {{table_, 1}, {nothing_, 1}, makeSideColumn()}, 3 * gridStep / 2, evenMargins(gridStep));
    resize(QSize(1500, 760).boundedTo(screen()->availableSize() * 0.95));
    nothing_->setText(
        tr("Nobody has solved a set of exercises yet.") + '\n' +
        tr("Players of this computer appear by themselves. Others save their results as a file."));
    nothing_->setAlignment(Qt::AlignCenter);
    message_->hide();

    refresher_.setSingleShot(true);
    connect(&refresher_, &QTimer::timeout, this, &ClassDialog::refresh);
    connect(&collected, &StoredValue::changed, this, [this] { refresher_.start(); });
    connect(sets_, &QComboBox::activated, this, [this](int index) {
        shownSet_ = known_[index].id;
        showSet();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, &ClassDialog::showCell);
    refresh();
}

QWidget* ClassDialog::makeSideColumn() {
    const auto hasTable = [this] { return !known_.empty(); };
    QAction* read =
        addCommand(this, "read-results", QT_TR_NOOP("Read in results…"), {Qt::CTRL | Qt::Key_O}).does([this] {
            askForFilesToRead(this, tr("Read in results"), tr("Pupils' results (*.json)"),
                              [this](const QStringList& paths) { readIn(paths); });
        });
    CommandList copies(this);
    copies.add("print-class", QT_TR_NOOP("Print…"), {Qt::CTRL | Qt::Key_P}).enabledIf(hasTable).does([this] {
        print();
    });
    copies.add("export-class", QT_TR_NOOP("Save as CSV…"), {Qt::CTRL | Qt::Key_S})
        .enabledIf(hasTable)
        .does([this] { exportTable(); });
    CommandList last(this);
    last.add("remove-pupil", QT_TR_NOOP("Remove the pupil…"), {Qt::Key_Delete})
        .enabledIf([this] { return model_.pupilAt(table_->currentIndex().row()) != nullptr; })
        .does([this] { askToRemove(); });
    last.add("close-class", QT_TR_NOOP("Close")).does([this] { reject(); });

    cell_->setAlignment(Qt::AlignTop);
    cell_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QFrame* card =
        makeCard({cellTitle_, {cell_, 1}, makeRule(), makeLabel("muted", ClassTable::legend().join('\n'))},
                 gridStep, evenMargins(3 * gridStep / 2));
    auto* column = new QWidget;
    column->setFixedWidth(40 * gridStep);
    makeColumn(column, {sets_,
                        {card, 1},
                        message_,
                        makeChoiceRow({read}, read),
                        makeCommandRow(copies.actions()),
                        makeCommandRow(last.actions())});
    return column;
}

void ClassDialog::tell(const QString& text, bool isProblem) {
    setStyleRole(message_, isProblem ? "alert" : "muted");
    setTextOrHide(message_, excerptOf(text, 400));
}

void ClassDialog::setLocal(std::vector<HomeworkResults> local) {
    if (std::exchange(local_, std::move(local)) != local_)
        refresh();
}

void ClassDialog::readIn(const QStringList& paths) {
    struct Read {
        std::vector<std::pair<QString, HomeworkResults>> results;
        QStringList faults;
    };
    reader_.queue(
        [paths](const Task& /*task*/) {
            Read read;
            for (const QString& path : paths) {
                if (const auto file = readResultsFile(path))
                    read.results.emplace_back(keyOf(*file), *file);
                else
                    read.faults << describe(file.error());
            }
            return read;
        },
        [this](const Read& read) {
            for (const auto& [key, results] : read.results)
                keep(key, results);
            refresh();
            const QString count = tr("%n file(s) read in.", nullptr, static_cast<int>(read.results.size()));
            tell((QStringList(count) + read.faults).join(' '), !read.faults.empty());
        });
}

void ClassDialog::keep(const QString& key, const HomeworkResults& results) {
    shownSet_ = setIdOf(results);
    QStringList outdated;
    for (const auto& [otherKey, other] : collected_.all()) {
        if (otherKey == key)
            return;
        if (supersedes(results, other))
            outdated << otherKey;
        else if (supersedes(other, results))
            return;
    }
    collected_.put(key, results);
    for (const QString& each : std::as_const(outdated))
        collected_.erase(each);
}

void ClassDialog::refresh() {
    refresher_.stop();
    std::vector<HomeworkResults> all;
    for (const auto& [key, results] : collected_.all())
        all.push_back(results);
    all.insert(all.end(), local_.begin(), local_.end());
    known_ = sortIntoSets(std::move(all));
    sets_->clear();
    for (const SetResults& set : known_) {
        const QString name = excerptOf(set.names.join(", "), 100).simplified() + " · " +
                             QLocale().toString(set.lastDay, QLocale::ShortFormat);
        QString label = name;
        for (int number = 2; sets_->findText(label) >= 0; ++number)
            label = name + " (" + QString::number(number) + ')';
        sets_->addItem(label);
        if (set.id == shownSet_)
            sets_->setCurrentIndex(sets_->count() - 1);
    }
    sets_->setHidden(known_.empty());
    table_->setHidden(known_.empty());
    nothing_->setVisible(known_.empty());
    showSet();
}

void ClassDialog::showSet() {
    model_.setResults(known_.empty() ? std::vector<HomeworkResults>() : known_[sets_->currentIndex()].pupils);
    table_->resizeColumnToContents(0);
    for (int theme = model_.exerciseCount() + 1; theme < model_.columnCount(); ++theme)
        table_->resizeColumnToContents(theme);
    showCell();
}

void ClassDialog::showCell() {
    const QModelIndex cell = table_->currentIndex();
    const int column = std::max(0, cell.column());
    QStringList lines;
    if (const HomeworkResults* pupil = model_.pupilAt(cell.row()))
        lines << model_.headerData(cell.row(), Qt::Vertical, Qt::DisplayRole).toString() + ", " +
                     QLocale().toString(pupil->day, QLocale::ShortFormat) + ": " +
                     cell.data(ClassTable::spelledRole).toString();
    if (!known_.empty())
        lines << model_.summaryOf(column);
    if (!known_.empty() && !cell.isValid())
        lines << tr("Click a cell to see the wrong moves that were tried.");
    cellTitle_->setText(
        excerptOf(model_.headerData(column, Qt::Horizontal, ClassTable::spelledRole).toString(), 200));
    cell_->setText(withUnbrokenMoves(excerptOf(lines.join("\n\n"))));
    refreshCommands(this);
}

void ClassDialog::print() {
    auto* dialog = new PrintoutDialog(windowTitle(), this);
    dialog->setPrintout(classPages(model_, sets_->currentText()));
    dialog->open();
}

void ClassDialog::exportTable() {
    askAndSave(this, {SavedFormat::Csv, known_[sets_->currentIndex()].names.front(),
                      [this] { return csvOf(model_, QLocale::system()); },
                      [this](const Expected<void, SaveError>& saved) {
                          tell(saved ? tr("The table is saved.") : describe(saved.error()), !saved);
                      }});
}

void ClassDialog::askToRemove() {
    const int row = table_->currentIndex().row();
    const HomeworkResults removed = *model_.pupilAt(row);
    std::vector<OfferedAnswer> answers{{"remove-here", known_.size() > 1 ? tr("From this set") : tr("Remove"),
                                        [=, this] { remove(removed, false); }, true}};
    if (known_.size() > 1)
        answers.push_back(
            {"remove-everywhere", tr("From all sets"), [=, this] { remove(removed, true); }, true});
    askQuestion(this,
                tr("Remove the results of “%1”? The pupil's own files and progress stay as they are.")
                    .arg(model_.headerData(row, Qt::Vertical, Qt::DisplayRole).toString()),
                answers);
}

void ClassDialog::remove(const HomeworkResults& removed, bool fromAllSets) {
    shownSet_ = setIdOf(removed);
    const auto goes = [&](const HomeworkResults& each) {
        if (setIdOf(each) == shownSet_)
            return supersedes(removed, each);
        return fromAllSets && each.pupil == removed.pupil &&
               (each.pupilId == removed.pupilId || each.pupilId.isEmpty());
    };
    QStringList keys;
    for (const auto& [key, results] : collected_.all())
        if (goes(results))
            keys << key;
    for (const QString& key : std::as_const(keys))
        collected_.erase(key);
    // Each signal brings new local results.
    for (const HomeworkResults& each : std::vector(local_))
        if (goes(each))
            emit localRemoved(each);
    refresh();
}

} // namespace shashki
