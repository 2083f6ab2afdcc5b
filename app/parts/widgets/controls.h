#pragma once

// The small widgets that panels and dialogs are put together from.

#include "widgets/language.h"
#include "widgets/layouts.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace shashki {

/// Wraps its words and shows plain text only, so text from a file cannot turn into markup.
/// `role` is one of setStyleRole()'s.
QLabel* makeLabel(const char* role = "", const QString& text = {});
/// One that follows the language.
QLabel* makeLabel(const char* role, const Words& text);
/// Stays on one line, and takes what width is left, so that a long text cannot widen its panel.
QLabel* makeOneLineLabel(const char* role = "", int indent = 0);
/// An empty `text` hides the label.
void setTextOrHide(QLabel* label, const QString& text);

/// A click on it leaves the keyboard with the board.
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// A small one with only an icon. It opens the action's menu, if that has one.
QToolButton* makeIconButton(QAction* action);
QToolButton* makeTextButton(QAction* action, const char* role = "button");
/// Lets `part` be seen only while `action` is possible, and returns it.
QWidget* whileEnabled(QWidget* part, const QAction* action);

/// Buttons of equal width, side by side.
QWidget* makeButtonRow(const QList<QAction*>& actions, Qt::ToolButtonStyle style);

/// The answers to a panel's question, as raised buttons of equal width. `primary` has the accent colour.
QWidget* makeChoiceRow(const QList<QAction*>& actions, const QAction* primary = nullptr);

/// The commands at the foot of a panel, as raised buttons that are as wide as their words need.
QWidget* makeCommandRow(const QList<QAction*>& actions);

/// The tall buttons at the very foot of a panel, of equal width.
QBoxLayout* makeLastRow(QToolButton* plain, QToolButton* urged);
/// Null if none is.
QAction* firstEnabled(const QList<QAction*>& actions);
/// Makes `button` stand for another action, or hides it for null.
void showActionOn(QToolButton* button, QAction* action);

/// A small button with three dots that opens `menu`.
QToolButton* makeMoreButton(QMenu* menu);

/// What a card shows in place of a list: a few words in its middle, and a button for each action.
QWidget* makeCentredPage(QLabel* text, QWidget* detail, const QList<QAction*>& actions);

/// A rounded surface with a vertical layout.
QFrame* makeCard(std::initializer_list<Cell> cells = {}, int spacing = gridStep,
                 QMargins margins = evenMargins(gridStep));
/// A card of a few lines that say how things stand.
QFrame* makeStatusCard(std::initializer_list<Cell> cells);

/// Null is a separator. An action that `menu` has already stays where it is.
void addToMenu(QMenu* menu, const QList<QAction*>& actions);
/// A menu of such `actions` that opens now and goes when it is closed.
void popUpMenu(QWidget* owner, const QList<QAction*>& actions, QPoint onScreen);

/// A hairline across a card.
QFrame* makeRule();

QComboBox* makeComboBox();
/// Greys a row out, or brings it back. If it was chosen, the first row is.
void enableRow(QComboBox& box, int row, bool enabled);

/// A row of buttons of which one is pressed.
class SegmentedChoice : public QFrame {
    Q_OBJECT

public:
    explicit SegmentedChoice(const QStringList& labels = {}, QWidget* parent = nullptr);

    QAbstractButton* addSegment(const QString& label = {});
    QAbstractButton* addSegment(const Words& label);
    int current() const { return buttons_.checkedId(); }
    void setCurrent(int index);

signals:
    void currentChanged(int index);

private:
    QButtonGroup buttons_;
};

} // namespace shashki
