#include "club/class_dialog.h"

#include "widgets/commands.h"
#include "widgets/file_dialogs.h"
#include "widgets/long_text.h"

#include <QHeaderView>
#include <QScreen>

namespace shashki {
namespace {

void setUpClassView(QTableView& view, QAbstractItemModel& model) {
    // Measuring the usual thousand rows of each column would freeze the window.
    constexpr int measuredRows = 40;
    view.setModel(&model);
    view.setSelectionMode(QAbstractItemView::NoSelection);
    view.setTabKeyNavigation(false);
    view.verticalHeader()->hide();
    view.verticalHeader()->setDefaultSectionSize(2 * view.fontMetrics().height());
    view.horizontalHeader()->setResizeContentsPrecision(measuredRows);
    view.horizontalHeader()->setMinimumSectionSize(8 * view.fontMetrics().height());
}

} // namespace

ClassDialog::ClassDialog(StoredRows<HomeworkResults>& collected, std::vector<HomeworkResults> local,
                         QWidget* parent)
    : QDialog(parent), collected_(collected), local_(std::move(local)),
      shownSet_(local_.empty() ? 0 : setIdOf(local_.front())), sets_(makeComboBox()), table_(new QTableView),
      nothing_(makeLabel("muted")), message_(makeLabel("muted")) {
    setWindowTitle(tr("Results of the class"));
    setAttribute(Qt::WA_DeleteOnClose);
    QAction* read =
        addCommand(this, "read-results", QT_TR_NOOP("Read in results…"), {Qt::CTRL | Qt::Key_O}).does([this] {
            askForFilesToRead(this, tr("Read in results"), tr("Pupils' results (*.json)"),
                              [this](const QStringList& paths) { readIn(paths); });
        });
    QAction* leave = addCommand(this, "close-class", QT_TR_NOOP("Close")).does([this] { reject(); });
    sets_->setAccessibleName(tr("Set of exercises"));
    sets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    table_->setAccessibleName(windowTitle());
    setUpClassView(*table_, model_);
    QWidget* buttons = makeChoiceRow({read, leave}, read);
    buttons->setFixedWidth(56 * gridStep);
    makeColumn(this, {sets_, {table_, 1}, {nothing_, 1}, makeRow(nullptr, {{message_, 1}, buttons})},
               gridStep, evenMargins(2 * gridStep));
    resize(QSize(960, 560).boundedTo(screen()->availableSize() * 0.95));
    nothing_->setText(tr("Nobody has solved a set of exercises yet."));
    nothing_->setAlignment(Qt::AlignCenter);
    message_->setText(
        tr("Players of this computer appear by themselves. Others save their results as a file."));

    refresher_.setSingleShot(true);
    connect(&refresher_, &QTimer::timeout, this, &ClassDialog::refresh);
    connect(&collected, &StoredValue::changed, this, [this] { refresher_.start(); });
    connect(sets_, &QComboBox::activated, this, &ClassDialog::showSet);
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
        [this](Read read) {
            for (const auto& [key, results] : read.results)
                keep(key, results);
            refresh();
            setStyleRole(message_, read.faults.empty() ? "muted" : "alert");
            read.faults.prepend(tr("%n file(s) read in.", nullptr, static_cast<int>(read.results.size())));
            message_->setText(excerptOf(read.faults.join(' '), 400));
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
        const auto exercises = static_cast<int>(set.pupils.front().answers.size());
        const QString name = QStringList{excerptOf(set.names.join(", "), 100).simplified(),
                                         tr("%n exercise(s)", nullptr, exercises),
                                         QLocale().toString(set.lastDay, QLocale::ShortFormat)}
                                 .join(" · ");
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
    if (!known_.empty())
        showSet();
}

void ClassDialog::showSet() {
    const SetResults& set = known_[sets_->currentIndex()];
    shownSet_ = set.id;
    model_.setResults(set.pupils);
    table_->resizeColumnsToContents();
}

} // namespace shashki
