#include "collection/game_details_dialog.h"

#include "collection/result_names.h"
#include "library/library.h"
#include "pdn/tag_values.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

namespace shashki {

GameDetailsDialog::GameDetailsDialog(Tags tags, GameResult result, QWidget* parent)
    : Dialog(parent, tr("Game details"), tr("OK")), tags_(std::move(tags)), form_(new QFormLayout),
      dateNote_(makeLabel("muted")), result_(makeComboBox()) {
    form_->setSpacing(gridStep);
    addField("White", tr("&White"));
    addField("Black", tr("&Black"));
    addField("Event", tr("&Event"));
    addField("Site", tr("&Place"));
    addField("Round", tr("R&ound"));
    addField("Opening", tr("Openi&ng"));
    date_ = addField("Date", tr("&Date"));
    form_->addRow(QString(), dateNote_);
    result_->setObjectName("Result");
    for (const GameResult each : offeredResults)
        result_->addItem(resultName(each));
    result_->setCurrentIndex(
        static_cast<int>(std::ranges::find(offeredResults, result) - offeredResults.begin()));
    form_->addRow(tr("&Result"), result_);

    layOut({form_}, 50 * gridStep);
    fields_.front()->setFocus();
    connect(date_, &QLineEdit::textChanged, this, &GameDetailsDialog::checkDate);
    checkDate();
}

void GameDetailsDialog::offerFiles(const QStringList& paths) {
    setWindowTitle(tr("Save the game"));
    mainButton().setText(tr("Save"));
    file_ = makeComboBox();
    file_->setObjectName("file");
    file_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString& path : paths)
        file_->addItem(baseName(path), path);
    file_->addItem(tr("Another file…"));
    form_->addRow(tr("&Add to"), file_);
    setTabOrder(result_, file_);
}

Tags GameDetailsDialog::tags() const {
    Tags tags = tags_;
    for (const QLineEdit* field : fields_) {
        if (!isEdited(field))
            continue;
        const std::string name = field->objectName().toStdString();
        const QString text = field->text().simplified();
        if (text.isEmpty())
            tags.remove(name);
        else
            tags.set(name, (field == date_ ? GameDate::parse(text).tagValue() : text).toStdString());
    }
    return tags;
}

GameResult GameDetailsDialog::gameResult() const {
    return offeredResults[result_->currentIndex()];
}

QLineEdit* GameDetailsDialog::addField(const char* tag, const QString& label) {
    auto* field = new QLineEdit(knownValue(tags_, tag));
    field->setObjectName(tag);
    form_->addRow(label, field);
    return fields_.emplace_back(field);
}

bool GameDetailsDialog::isEdited(const QLineEdit* field) const {
    return field->text() != knownValue(tags_, field->objectName().toStdString());
}

/// Shows how the date was understood, since 01/02/2024 can be read in two ways.
void GameDetailsDialog::checkDate() {
    const GameDate date = GameDate::parse(date_->text());
    const bool unreadable = !date.isKnown() && !date_->text().trimmed().isEmpty();
    if (date.day != 0)
        dateNote_->setText(QLocale().toString(QDate(date.year, date.month, date.day), QLocale::LongFormat));
    else if (date.isKnown())
        dateNote_->setText(date.month == 0 ? tr("%1, day and month unknown").arg(date.year)
                                           : tr("%1, day unknown").arg(date.text()));
    else
        dateNote_->setText(tr("A year, or a date such as 25.12.1983"));
    setStyleRole(dateNote_, unreadable ? "alert" : "muted");
    mainButton().setEnabled(!unreadable || !isEdited(date_));
}

} // namespace shashki
