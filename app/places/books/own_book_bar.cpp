#include "books/own_book_bar.h"

#include "deep/deep_queue.h"
#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"

namespace shashki {

OwnBookBar::OwnBookBar(BookShelf& shelf, DeepQueue& deep, const BooksButtons& commands)
    : shelf_(shelf), deep_(deep), text_(makeLabel("muted")), progress_(new QProgressBar),
      deepen_(makeToolButton(commands.deepen, Qt::ToolButtonTextOnly)),
      import_(makeToolButton(commands.importBook, Qt::ToolButtonTextOnly)),
      cancel_(makeToolButton(
          addCommand(this, "cancel-import", QT_TR_NOOP("Cancel")).does([&shelf] { shelf.cancel(); }),
          Qt::ToolButtonTextOnly)),
      stop_(makeToolButton(addCommand(this, "stop-deepening", QT_TR_NOOP("Stop")).does([&deep] {
          if (const DeepRequest* request = deep.deepening())
              deep.stop(request->id);
      }),
                           Qt::ToolButtonTextOnly)),
      more_(makeMoreButton(makeMenu(this, [] { return tr("Your own book"); }))) {
    more_->defaultAction()->menu()->addActions(commands.ownBook);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setTextVisible(false);
    QBoxLayout* row = makeRow(nullptr, {{text_, 1}, {progress_, 1}, deepen_, import_, cancel_, stop_, more_},
                              gridStep / 2, {gridStep, 0, 0, 0});
    makeColumn(this, {makeRule(), row}, gridStep / 2);
    for (QToolButton* button : {deepen_, import_, cancel_, stop_})
        setStyleRole(button, "compact");
    connect(&shelf, &BookShelf::changed, this, &OwnBookBar::refresh);
    connect(&deep, &DeepQueue::changed, this, &OwnBookBar::refresh);
    connect(&shelf, &BookShelf::progressed, this, [this](double share) {
        progress_->setMaximum(100);
        progress_->setValue(qRound(100 * share));
    });
    keepTranslated(this, [this] { refresh(); });
}

void OwnBookBar::refresh() {
    const bool isDeepening = deep_.deepening() && !shelf_.isBusy();
    const bool busy = shelf_.isBusy() || isDeepening;
    const SharedBook& own = shelf_.books().own;
    if (busy)
        text_->setText(isDeepening ? tr("Deepening your book…") : tr("Reading the book…"));
    else if (!own)
        text_->setText(tr("No book of your own"));
    else
        text_->setText(own->title.isEmpty()
                           ? tr("Your own book")
                           : tr("Your book: %1").arg(excerptOf(own->title.text().simplified(), 40)));
    // Until the first report of progress, the bar only shows that work is going on.
    if (!shelf_.isBusy()) {
        progress_->setRange(0, isDeepening && deep_.percentDone() > 0 ? 100 : 0);
        progress_->setValue(deep_.percentDone());
    }
    progress_->setAccessibleName(text_->text());
    progress_->setVisible(busy);
    cancel_->setVisible(shelf_.isBusy());
    stop_->setVisible(isDeepening);
    deepen_->setVisible(!busy);
    import_->setVisible(!busy && !own);
    more_->setVisible(!busy);
}

} // namespace shashki
