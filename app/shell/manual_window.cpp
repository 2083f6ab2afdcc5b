#include "shell/manual_window.h"

#include "club/class_dialog.h"
#include "club/set_editor.h"
#include "endgames/tables_dialog.h"
#include "play/new_game_dialog.h"
#include "reading/reading_dialog.h"
#include "review/solution_dialog.h"
#include "share/printout_dialog.h"
#include "shell/main_window.h"
#include "shell/manual_page.h"

#include <QScreen>

namespace shashki {
namespace {

template <typename View>
bool isInView(const MainWindow& window) {
    return std::ranges::any_of(window.findChildren<View*>(), &QWidget::isVisible);
}

QString manualPageFor(MainWindow& window) {
    const Places& places = window.places();
    const Place* place = &window.currentPlace();
    const auto inSection = [&](AnalysisPanel::Section section) {
        return isInView<AnalysisPanel>(window) && window.findChild<AnalysisPanel*>()->section() == section;
    };
    const auto pages = std::to_array<std::pair<bool, const char*>>({
        {isInView<NewGameDialog>(window), "playing.md"},
        {isInView<TablesDialog>(window) || isInView<SolutionDialog>(window), "ending.md"},
        {isInView<ReadingDialog>(window), "from-a-book.md"},
        {isInView<PrintoutDialog>(window), "printing.md"},
        {isInView<SetEditor>(window) || isInView<ClassDialog>(window) || isInView<CoachPage>(window),
         "coach.md"},
        {isInView<RetryPanel>(window) || inSection(AnalysisPanel::Section::Review), "why-did-i-lose.md"},
        {inSection(AnalysisPanel::Section::Games), "bases.md"},
        {inSection(AnalysisPanel::Section::Explorer) && !place->subject().isEmpty(), "engine.md"},
        {place == &places.analysis, "enter-a-game.md"},
        {isInView<PreparePage>(window), "opponent.md"},
        {place == &places.books, "openings.md"},
        {place == &places.training, "ten-minutes.md"},
        {true, "first-game.md"},
    });
    return std::ranges::find(pages, true, &std::pair<bool, const char*>::first)->second;
}

} // namespace

ManualWindow::ManualWindow()
    : search_(new QLineEdit), list_(new ChoiceList(ChoiceList::Pick::ByClick)), page_(new ManualPage) {
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowIcon(QIcon(":/icons/shashki.png"));
    resize(QSize(1260, 860).boundedTo(screen()->availableSize() * 0.92));

    CommandList commands(this);
    QAction* back = commands.add("back", QT_TR_NOOP("Back"), {QKeySequence::Back})
                        .enabledIf([this] { return page_->isBackwardAvailable(); })
                        .does([this] { page_->backward(); });
    commands.add("find", QT_TR_NOOP("Search the manual"), {Qt::CTRL | Qt::Key_F}).does([this] {
        search_->setFocus(Qt::ShortcutFocusReason);
    });
    commands.add("close", QT_TR_NOOP("Close"), {Qt::Key_Escape}).does([this] { close(); });
    addActions(commands.actions());

    search_->setClearButtonEnabled(true);
    QFrame* side = makeCard({makeRow(nullptr, {makeToolButton(back), {search_, 1}}), {list_, 1}});
    side->setFixedWidth(38 * gridStep);
    makeRow(this, {side, {makeCard({page_}), 1}}, gridStep, evenMargins(gridStep));

    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::list);
    connect(search_, &QLineEdit::returnPressed, list_, [this] { list_->moveSelection(1); });
    connect(list_, &ChoiceList::chosen, this, [this](int id) {
        if (id >= 0)
            page_->setSource(entries_[id].url);
    });
    connect(page_, &QTextBrowser::historyChanged, this, [this] {
        refreshCommands(this);
        markPage();
    });
    keepTranslated(this, [this] {
        setWindowTitle(tr("Manual"));
        search_->setPlaceholderText(tr("Search the manual"));
        search_->setAccessibleName(search_->placeholderText());
        list_->setAccessibleName(tr("Contents"));
        list_->setEmptyText(tr("Nothing fits the search."));
        page_->setAccessibleName(windowTitle());
        if (page_->source().path().contains("/docs/manual/"))
            page_->setSource(manualUrl(page_->source().fileName()));
        list();
    });
}

void ManualWindow::explain(MainWindow& window) {
    search_->clear();
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    page_->setSource(manualUrl(manualPageFor(window)));
    page_->setFocus();
    raise();
    activateWindow();
}

void ManualWindow::list() {
    const QList<QRegularExpression> words = wordPatterns(search_->text());
    entries_ = words.empty() ? manualContents() : searchManual(words);
    std::vector<ChoiceList::Choice> choices;
    choices.reserve(entries_.size());
    for (const ManualEntry& entry : entries_)
        choices.push_back({entry.group, entry.title, entry.detail});
    list_->setChoices(choices);
    list_->setChosen(-1);
    page_->highlight(words);
    if (words.empty())
        markPage();
}

void ManualWindow::markPage() {
    const QUrl shown =
        page_->source().adjusted(search_->text().isEmpty() ? QUrl::RemoveFragment : QUrl::None);
    const auto entry = std::ranges::find(entries_, shown, &ManualEntry::url);
    list_->setChosen(entry == entries_.end() ? -1 : static_cast<int>(entry - entries_.begin()));
}

} // namespace shashki
