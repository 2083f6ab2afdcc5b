#include "reading/reading_dialog.h"

#include "share/diagram.h"
#include "widgets/controls.h"

#include <QPainter>
#include <QScreen>
#include <QScrollBar>

namespace shashki {
namespace {

constexpr std::size_t gamesOnPage = 30;

/// The position that the text sets up, or else the one that its moves lead to.
QImage diagramOf(const GameTree& tree, qreal pixelRatio) {
    constexpr qreal side = 22 * gridStep;
    QImage image(QSizeF(side, side).toSize() * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDiagram(painter, {0, 0, side, side},
                 {tree.start().isStart() ? tree.position(tree.endOfLine()) : tree.start()});
    return image;
}

QPushButton* makeNamedButton(const char* name, const QString& text = {}) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ReadingDialog::ReadingDialog(ReadText text, QWidget* parent)
    : QDialog(parent), text_(std::move(text)), page_(new QTextBrowser), editor_(new QPlainTextEdit),
      summary_(makeLabel()), edit_(makeNamedButton("edit-text", tr("Correct the text"))),
      exercises_(makeNamedButton("make-exercises")), open_(makeNamedButton("open-read")) {
    setWindowTitle(tr("What was understood"));
    setAttribute(Qt::WA_DeleteOnClose);
    page_->setOpenLinks(false);
    page_->setAccessibleName(windowTitle());
    editor_->setAccessibleName(tr("The text"));
    editor_->setTabChangesFocus(true);
    editor_->setPlainText(text_.text());
    editor_->hide();
    edit_->setCheckable(true);
    QLabel* legend = makeLabel("muted");
    legend->setTextFormat(Qt::RichText);
    legend->setText(legendHtml(palette()) + "&nbsp;&nbsp;&nbsp;" +
                    tr("Click moves to make them part of the game, or a remark again."));
    QPushButton* cancel = makeNamedButton("cancel-reading", tr("Cancel"));
    makeColumn(this,
               {summary_, legend, makeRow(nullptr, {{editor_, 1}, {page_, 2}}),
                makeRow(nullptr, {edit_, spareRoom, exercises_, cancel, open_})},
               gridStep, evenMargins(2 * gridStep));
    resize(QSize(1120, 680).boundedTo(screen()->availableSize() * 0.92));
    open_->setDefault(true);

    connect(page_, &QTextBrowser::anchorClicked, this, &ReadingDialog::follow);
    connect(edit_, &QPushButton::toggled, this, &ReadingDialog::setEditing);
    connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
        text_ = ReadText(editor_->toPlainText(), text_.shown());
        isEdited_ = true;
        first_ = first_ < text_.games().size() ? first_ : 0;
        showPage();
    });
    connect(open_, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(exercises_, &QPushButton::clicked, this, [this] {
        emit exercisesWanted();
        reject();
    });
    showPage();
    open_->setFocus();
}

void ReadingDialog::setEditing(bool editing) {
    editor_->setVisible(editing);
    if (editing)
        editor_->setFocus();
}

void ReadingDialog::follow(const QUrl& link) {
    const QStringList numbers = link.toString().split('/');
    if (numbers.size() == 2) {
        text_.turn(numbers[0].toULongLong(), numbers[1].toULongLong());
    } else {
        first_ = numbers[0].toULongLong();
        page_->verticalScrollBar()->setValue(0);
    }
    showPage();
}

void ReadingDialog::showPage() {
    const std::vector<ReadGame>& games = text_.games();
    const std::size_t end = std::min(games.size(), first_ + gamesOnPage);
    QString html =
        "<table width='100%' cellpadding='8' cellspacing='0' border='1' style='border-collapse:collapse; "
        "border-style:solid; border-color:rgba(128,128,128,0.3)'>";
    for (std::size_t index = first_; index < end; ++index) {
        html += gameRowHtml(games[index], index, palette());
        if (const GameRecord* game = games[index].record())
            page_->document()->addResource(QTextDocument::ImageResource,
                                           QUrl(QString("diagram:%1").arg(index)),
                                           diagramOf(game->tree, devicePixelRatioF()));
    }
    html += "</table><p>";
    for (std::size_t first = 0; games.size() > gamesOnPage && first < games.size(); first += gamesOnPage)
        html += QString(first == first_ ? "<b title='%1'>%2–%3</b> &nbsp;" : "<a href='%1'>%2–%3</a> &nbsp;")
                    .arg(first)
                    .arg(first + 1)
                    .arg(std::min(games.size(), first + gamesOnPage));
    const int scrolled = page_->verticalScrollBar()->value();
    page_->setHtml(html);
    page_->verticalScrollBar()->setValue(scrolled);
    showSummary();
}

void ReadingDialog::showSummary() {
    const std::vector<ReadGame>& games = text_.games();
    const auto count = [&](auto holds) { return static_cast<int>(std::ranges::count_if(games, holds)); };
    const int bad = count([](const ReadGame& game) { return !game.reading.game; });
    const int doubtful =
        count([](const ReadGame& game) { return game.reading.game && !game.reading.warnings.empty(); });
    const int exercises = count(std::mem_fn(&ReadGame::isExercise));
    summary_->setText(tr("Games and positions: %1. With doubts: %2. Not read to the end: %3.")
                          .arg(games.size())
                          .arg(doubtful)
                          .arg(bad));
    exercises_->setText(tr("Make a set of %n exercise(s)", nullptr, exercises));
    exercises_->setVisible(exercises > 0);
    open_->setText(games.size() == 1 && bad == 1 ? tr("Open up to there") : tr("Open"));
    open_->setEnabled(count([](const ReadGame& game) { return game.record() != nullptr; }) > 0);
}

} // namespace shashki
