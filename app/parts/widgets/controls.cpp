#include "widgets/controls.h"

#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QKeyEvent>
#include <QMenu>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace shashki {
namespace {

/// While a list is open, Esc only closes it. Qt would offer the key to the window's commands first.
class EscapeKeeper : public QObject {
public:
    explicit EscapeKeeper(QWidget* list) : QObject(list) { list->installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*list*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride ||
            static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        event->accept();
        return true;
    }
};

} // namespace

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    setStyleRole(label, role);
    return label;
}

QLabel* makeLabel(const char* role, const Words& text) {
    QLabel* label = makeLabel(role);
    keepTranslated(label, [label, text] { label->setText(text()); });
    return label;
}

QLabel* makeOneLineLabel(const char* role, int indent) {
    QLabel* label = makeLabel(role);
    label->setWordWrap(false);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setIndent(indent);
    return label;
}

void setTextOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeIconButton(QAction* action) {
    QToolButton* button = makeToolButton(action);
    button->setPopupMode(QToolButton::InstantPopup);
    setStyleRole(button, "compact");
    return button;
}

QToolButton* makeTextButton(QAction* action, const char* role) {
    QToolButton* button = makeToolButton(action, Qt::ToolButtonTextOnly);
    setStyleRole(button, role);
    return button;
}

QWidget* whileEnabled(QWidget* part, const QAction* action) {
    // Shown before it is in a layout, it would become a window.
    if (!action->isEnabled())
        part->hide();
    QObject::connect(action, &QAction::enabledChanged, part, &QWidget::setVisible);
    return part;
}

QWidget* makeButtonRow(const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
    auto* row = new QWidget;
    QBoxLayout* layout = makeRow(row, {}, 0);
    for (QAction* action : actions) {
        QToolButton* button = makeToolButton(action, style);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(button, 1);
    }
    return row;
}

QWidget* makeChoiceRow(const QList<QAction*>& actions, const QAction* primary) {
    QWidget* row = makeButtonRow(actions, Qt::ToolButtonTextOnly);
    row->layout()->setSpacing(gridStep);
    for (QToolButton* button : row->findChildren<QToolButton*>())
        setStyleRole(button, button->defaultAction() == primary ? "primary" : "button");
    return row;
}

QWidget* makeCommandRow(const QList<QAction*>& actions) {
    QWidget* row = makeButtonRow(actions, Qt::ToolButtonTextOnly);
    auto* layout = static_cast<QBoxLayout*>(row->layout());
    layout->setSpacing(gridStep / 2);
    for (QToolButton* button : row->findChildren<QToolButton*>()) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->setStretchFactor(button, 0);
        setStyleRole(button, "narrow");
    }
    return row;
}

QBoxLayout* makeLastRow(QToolButton* plain, QToolButton* urged) {
    setStyleRole(plain, "button");
    setStyleRole(urged, "primary");
    for (QToolButton* button : {plain, urged}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumHeight(5 * gridStep);
    }
    return makeRow(nullptr, {{plain, 1}, {urged, 1}});
}

QAction* firstEnabled(const QList<QAction*>& actions) {
    const auto found = std::ranges::find_if(actions, &QAction::isEnabled);
    return found == actions.end() ? nullptr : *found;
}

void showActionOn(QToolButton* button, QAction* action) {
    button->setVisible(action != nullptr);
    if (!action || action == button->defaultAction())
        return;
    button->removeAction(button->defaultAction());
    button->setDefaultAction(action);
}

QToolButton* makeMoreButton(QMenu* menu) {
    menu->setIcon(lineIcon("more"));
    return makeIconButton(menu->menuAction());
}

QWidget* makeCentredPage(QLabel* text, QWidget* detail, const QList<QAction*>& actions) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(gridStep);
    text->setAlignment(Qt::AlignCenter);
    column->addStretch();
    column->addWidget(text);
    column->addWidget(detail);
    column->addSpacing(gridStep);
    for (QAction* action : actions) {
        QToolButton* button = makeTextButton(action);
        button->setMinimumWidth(20 * gridStep);
        column->addWidget(button, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    return page;
}

QFrame* makeCard(std::initializer_list<Cell> cells, int spacing, QMargins margins) {
    auto* card = new QFrame;
    setStyleRole(card, "card");
    makeColumn(card, cells, spacing, margins);
    return card;
}

QFrame* makeStatusCard(std::initializer_list<Cell> cells) {
    return makeCard(cells, gridStep / 2, {2 * gridStep, 3 * gridStep / 2, 2 * gridStep, 3 * gridStep / 2});
}

void addToMenu(QMenu* menu, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (!action)
            menu->addSeparator();
        else if (!menu->actions().contains(action))
            menu->addAction(action);
    }
}

void popUpMenu(QWidget* owner, const QList<QAction*>& actions, QPoint onScreen) {
    auto* menu = new QMenu(owner);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addToMenu(menu, actions);
    menu->popup(onScreen);
}

QFrame* makeRule() {
    auto* rule = new QFrame;
    setStyleRole(rule, "rule");
    return rule;
}

QComboBox* makeComboBox() {
    auto* box = new QComboBox;
    // The list of a combo box ignores the style sheet unless it has this delegate.
    box->setItemDelegate(new QStyledItemDelegate(box));
    new EscapeKeeper(box->view());
    return box;
}

void enableRow(QComboBox& box, int row, bool enabled) {
    qobject_cast<QStandardItemModel*>(box.model())->item(row)->setEnabled(enabled);
    if (!enabled && box.currentIndex() == row)
        box.setCurrentIndex(0);
}

SegmentedChoice::SegmentedChoice(const QStringList& labels, QWidget* parent) : QFrame(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    makeRow(this, {}, 2, evenMargins(2));
    for (const QString& label : labels)
        addSegment(label);
    connect(&buttons_, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked)
            emit currentChanged(index);
    });
}

QAbstractButton* SegmentedChoice::addSegment(const QString& label) {
    auto* button = new QToolButton;
    button->setText(label);
    button->setCheckable(true);
    button->setChecked(buttons_.buttons().empty());
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setStyleRole(button, "segment");
    buttons_.addButton(button, layout()->count());
    layout()->addWidget(button);
    return button;
}

QAbstractButton* SegmentedChoice::addSegment(const Words& label) {
    QAbstractButton* button = addSegment();
    keepTranslated(button, [button, label] { button->setText(label()); });
    return button;
}

void SegmentedChoice::setCurrent(int index) {
    buttons_.button(index)->setChecked(true);
}

} // namespace shashki
