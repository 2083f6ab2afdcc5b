#include "club/class_dialog.h"

#include "widgets/commands.h"
#include "widgets/file_dialogs.h"
#include "widgets/long_text.h"

#include <QCollator>
#include <QScreen>

namespace shashki {

ClassDialog::ClassDialog(Stored<ClassResults>& collected, std::vector<HomeworkResults> local, QString openSet,
                         QWidget* parent)
    : QDialog(parent), collected_(collected), local_(std::move(local)), shownSet_(std::move(openSet)),
      sets_(makeComboBox()), table_(new ClassTable), nothing_(makeLabel("muted")),
      message_(makeLabel("muted")) {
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
    QWidget* buttons = makeChoiceRow({read, leave}, read);
    buttons->setFixedWidth(56 * gridStep);
    makeColumn(this, {sets_, {table_, 1}, {nothing_, 1}, makeRow(nullptr, {{message_, 1}, buttons})},
               gridStep, evenMargins(2 * gridStep));
    resize(QSize(960, 560).boundedTo(screen()->availableSize() * 0.95));
    nothing_->setText(tr("Nobody has solved a set of exercises yet."));
    nothing_->setAlignment(Qt::AlignCenter);
    message_->setText(
        tr("Players of this computer appear by themselves. Others save their results as a file."));

    connect(&collected, &StoredFile::changed, this, &ClassDialog::refresh);
    connect(sets_, &QComboBox::textActivated, this, [this](const QString& set) {
        shownSet_ = set;
        refresh();
    });
    refresh();
}

void ClassDialog::readIn(const QStringList& paths) {
    using Read = std::vector<Expected<HomeworkResults, QString>>;
    reader_.queue(
        [paths](const Task& /*task*/) {
            Read files;
            for (const QString& path : paths)
                files.push_back(readResultsFile(path));
            return files;
        },
        [this](const Read& files) {
            QStringList faults;
            for (const auto& file : files) {
                if (!file) {
                    faults << file.error();
                    continue;
                }
                shownSet_ = file->set;
                collected_.change([results = *file](ClassResults& all) { all.take(results); });
            }
            setStyleRole(message_, faults.empty() ? "muted" : "alert");
            faults.prepend(
                tr("%n file(s) read in.", nullptr, static_cast<int>(std::ssize(files) - faults.size())));
            message_->setText(excerptOf(faults.join(' '), 400));
        });
}

void ClassDialog::refresh() {
    ClassResults known = collected_.value();
    for (const HomeworkResults& each : local_)
        known.take(each);
    QStringList sets;
    for (const HomeworkResults& each : known.all)
        sets << each.set;
    sets.removeDuplicates();
    if (!sets.contains(shownSet_) && !sets.empty())
        shownSet_ = sets.back();
    sets_->clear();
    sets_->addItems(sets);
    sets_->setCurrentText(shownSet_);
    sets_->setHidden(sets.empty());
    table_->setHidden(sets.empty());
    nothing_->setVisible(sets.empty());
    std::erase_if(known.all, [this](const HomeworkResults& each) { return each.set != shownSet_; });
    std::ranges::stable_sort(known.all, QCollator(), &HomeworkResults::pupil);
    table_->showResults(known.all);
}

} // namespace shashki
