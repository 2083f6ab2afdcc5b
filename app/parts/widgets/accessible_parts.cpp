#include "widgets/accessible_parts.h"

#include <QWidget>

namespace shashki {
namespace {

class AccessiblePart : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessiblePart(QWidget& painted, int index) : painted_(painted), index_(index) {}

    bool isValid() const override { return parent() && index_ < parent()->childCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return painted_.window()->windowHandle(); }
    AccessibleParts* parent() const override {
        return dynamic_cast<AccessibleParts*>(QAccessible::queryAccessibleInterface(&painted_));
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QRect rect() const override { return part().place.translated(painted_.mapToGlobal(QPoint())); }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name)
            return part().name;
        return kind == QAccessible::Description ? part().description : QString();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.selectable = true;
        state.focused = painted_.hasFocus() && part().isFocused;
        state.selected = part().isSelected;
        state.invisible = !painted_.isVisible();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    void doAction(const QString& action) override {
        if (isValid() && action == pressAction())
            parent()->press(index_);
        else if (isValid() && action == setFocusAction())
            parent()->focus(index_);
    }

private:
    /// A screen reader may still hold a part that has gone.
    AccessibleParts::Part part() const {
        return isValid() ? parent()->part(index_) : AccessibleParts::Part();
    }

    QWidget& painted_;
    int index_;
};

} // namespace

AccessibleParts::~AccessibleParts() {
    for (const QAccessible::Id id : std::as_const(children_))
        QAccessible::deleteAccessibleInterface(id);
}

QAccessibleInterface* AccessibleParts::child(int index) const {
    if (index < 0 || index >= childCount())
        return nullptr;
    if (!children_.contains(index))
        children_[index] = QAccessible::registerAccessibleInterface(new AccessiblePart(*widget(), index));
    return QAccessible::accessibleInterface(children_[index]);
}

int AccessibleParts::indexOfChild(const QAccessibleInterface* wanted) const {
    for (auto each = children_.cbegin(); each != children_.cend(); ++each)
        if (QAccessible::accessibleInterface(each.value()) == wanted)
            return each.key();
    return -1;
}

QAccessibleInterface* AccessibleParts::focusChild() const {
    for (int index = 0; index < childCount(); ++index)
        if (part(index).isFocused)
            return child(index);
    return nullptr;
}

} // namespace shashki
