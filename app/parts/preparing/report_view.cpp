#include "preparing/report_view.h"

#include "widgets/language.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/line_text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace shashki {
namespace {

class WholeMoves : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!option->rect.isEmpty())
            option->text = withoutWordsBeyond(option->text, option->fontMetrics,
                                              option->rect.width() - gridStep, Qt::ElideMiddle);
    }
};

} // namespace

class ReportView::Row : public QTreeWidgetItem {
public:
    Row(const ReportView& owner, Entry shown)
        : QTreeWidgetItem(UserType), entry(std::move(shown)), view_(owner) {
        if (entry.children)
            setChildIndicatorPolicy(ShowIndicator);
        if (entry.onTicked)
            setCheckState(0, entry.isTicked ? Qt::Checked : Qt::Unchecked);
    }

    /// Null for a section.
    static const Entry* entryOf(const QTreeWidgetItem* item) {
        return item && item->type() == UserType ? &static_cast<const Row*>(item)->entry : nullptr;
    }

    QVariant data(int column, int role) const override {
        const GameTally& tally = entry.tally;
        if (role == Qt::TextAlignmentRole && column > 0)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ToolTipRole)
            return Qt::convertFromPlainText(joinNonEmpty({words(0, "\n"), results()}, "\n"),
                                            Qt::WhiteSpaceNormal);
        if (role != Qt::DisplayRole)
            return QTreeWidgetItem::data(column, role);
        if (column == 0)
            return words(entry.skipped, " · ");
        if (column == 1)
            return tally.games > 0 ? QLocale().toString(tally.games) : QString();
        return scorePercent(tally, view_.side_);
    }

    Entry entry;

private:
    QString words(int skipped, const QString& separator) const {
        const QString moves = entry.line
                                  ? numberedMoves(*entry.line, view_.settings_.get(notationSetting), skipped)
                                  : QString();
        return joinNonEmpty({excerptOf(entry.title, 100), excerptOf(moves), entry.remark}, separator);
    }

    QString results() const {
        if (!entry.tally.score(view_.side_))
            return {};
        return tr("Won %L1, drawn %L2, lost %L3")
            .arg(entry.tally.wins(view_.side_))
            .arg(entry.tally.draws)
            .arg(entry.tally.wins(opponent(view_.side_)));
    }

    const ReportView& view_;
};

ReportView::ReportView(const Settings& settings, std::initializer_list<bool> sections) : settings_(settings) {
    setColumnCount(3);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setItemDelegateForColumn(0, new WholeMoves(this));
    setIndentation(3 * gridStep / 2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    for (const bool isOpen : sections) {
        auto* section = new QTreeWidgetItem(this);
        section->setFont(0, strong);
        section->setFirstColumnSpanned(true);
        section->setExpanded(isOpen);
        section->setHidden(true);
    }

    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        if (const Entry* entry = Row::entryOf(item); entry && entry->children && item->childCount() == 0)
            addRows(*item, entry->children());
    });
    connect(this, &QTreeWidget::itemChanged, this, [](const QTreeWidgetItem* item) {
        if (const Entry* entry = Row::entryOf(item); entry && entry->onTicked)
            entry->onTicked(item->checkState(0) == Qt::Checked);
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { choose(selectedItems().value(0)); });
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) { pick(item, true); });
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) { pick(item, false); });
    keepTranslated(this, [this] {
        const QStringList titles{{}, tr("Games"), tr("Points")};
        setHeaderLabels(titles);
        for (const int column : {1, 2})
            setColumnWidth(column, fontMetrics().horizontalAdvance(titles[column]) + 4 * gridStep);
    });
}

void ReportView::setSection(int index, const QString& title, std::vector<Entry> entries) {
    const QSignalBlocker quiet(this);
    QTreeWidgetItem& section = *topLevelItem(index);
    qDeleteAll(section.takeChildren());
    section.setText(0, title);
    section.setHidden(entries.empty());
    addRows(section, std::move(entries));
}

void ReportView::addRows(QTreeWidgetItem& parent, std::vector<Entry> entries) {
    QList<QTreeWidgetItem*> rows;
    for (Entry& entry : entries)
        rows << new Row(*this, std::move(entry));
    parent.addChildren(rows);
}

void ReportView::choose(const QTreeWidgetItem* item) {
    if (const Entry* entry = Row::entryOf(item); entry && entry->line)
        emit lineChosen(Line(*entry->line));
}

/// A click on a row with a tick box may be meant for the box.
void ReportView::pick(QTreeWidgetItem* item, bool isClick) {
    const Entry* entry = Row::entryOf(item);
    if (!entry || entry->children)
        item->setExpanded((entry && isClick) || !item->isExpanded());
    if (entry && entry->onPicked && !(isClick && entry->onTicked)) {
        entry->onPicked();
    } else if (entry && entry->line && isClick) {
        choose(item);
        emit lineClicked();
    }
}

QString scorePercent(const GameTally& tally, Side side) {
    const std::optional<double> score = tally.score(side);
    return score ? QString::number(qRound(100 * *score)) + '%' : QString();
}

} // namespace shashki
