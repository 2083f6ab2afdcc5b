#include "books/ballot_page.h"

#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QFileInfo>

namespace shashki {

BallotPage::BallotPage(ChosenBallots& ballots, const BookExplorer& explorer, const Settings& settings,
                       const BooksButtons& commands)
    : CataloguePage([] { return tr("Number or name"); },
                    [&ballots, &explorer, &settings](const QString& search) {
                        return ballotCatalogue(ballots, explorer.books(), search,
                                               settings.get(notationSetting));
                    }),
      ballots_(ballots), tables_(makeComboBox()) {
    tables_->setObjectName("ballotTables");
    tables_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QMenu* menu = makeMenu(this, [] { return tr("Ballot table"); });
    menu->addActions(commands.ballotTable);
    topRow().setStretch(0, 3);
    topRow().insertWidget(0, tables_, 2);
    topRow().addWidget(makeIconButton(commands.drawLot));
    topRow().addWidget(makeMoreButton(menu));
    connect(tables_, &QComboBox::activated, this, [&ballots](int row) {
        ballots.choose(row < std::ssize(officialTables) ? ChosenBallots::Source(officialTables[row])
                                                        : std::nullopt);
    });
    connect(&ballots, &ChosenBallots::replaced, &field(), &QLineEdit::clear);
    connect(&ballots, &ChosenBallots::changed, this, &BallotPage::refresh);
    connect(commands.drawLot, &QAction::triggered, &field(), &QLineEdit::clear);
    keepTranslated(this, [this] { refresh(); });
}

void BallotPage::refresh() {
    const QString file = QFileInfo(ballots_.path()).fileName();
    const ChosenBallots::Source source = ballots_.source();
    tables_->setAccessibleName(tr("Ballot table"));
    tables_->clear();
    for (const OfficialTable table : officialTables)
        tables_->addItem(tableName(table));
    if (!file.isEmpty())
        tables_->addItem(file);
    tables_->setCurrentIndex(source ? static_cast<int>(*source) : tables_->count() - 1);

    const auto count = static_cast<int>(ballots_.table().size());
    QString size = source ? tr("%Ln official ballot(s); the edition is not known", nullptr, count)
                          : tr("%Ln ballot(s) in %1", nullptr, count).arg(file);
    if (source && !hasBallots(*source, ballots_.variant()))
        size = tr("%1: this table names no ballots for it.").arg(variantName(ballots_.variant()));
    else if (source && ballots_.variant() == Variant::Brazilian)
        size = tr("%Ln official ballot(s) that Brazilian events use", nullptr, count);
    if (ballots_.problem().isEmpty())
        setNote(ballots_.isReading() ? tr("Reading the table…") : size);
    else
        setNote(ballots_.problem(), "alert");
    refill();
}

} // namespace shashki
