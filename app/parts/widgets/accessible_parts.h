#pragma once

#include <QAccessibleWidget>

namespace shashki {

/// What a screen reader finds in a widget that paints its own parts: a button for each.
class AccessibleParts : public QAccessibleWidget {
public:
    struct Part {
        QString name;
        QString description;
        /// In the widget.
        QRect place;
        bool isSelected = false;
        bool isFocused = false;
    };

    explicit AccessibleParts(QWidget& painted) : QAccessibleWidget(&painted, QAccessible::Grouping) {}

    int childCount() const override = 0;
    virtual Part part(int index) const = 0;
    virtual void press(int index) = 0;
    virtual void focus(int index) = 0;

    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* wanted) const override;
    QAccessibleInterface* focusChild() const override;

protected:
    ~AccessibleParts() override;

private:
    /// By index, for those that have been asked for.
    mutable QHash<int, QAccessible::Id> children_;
};

} // namespace shashki
