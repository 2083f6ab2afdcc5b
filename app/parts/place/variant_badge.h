#pragma once

#include "rules/variant.h"

#include <QActionGroup>
#include <QToolButton>

namespace shashki {

/// Names the variant on the board, in the accent colour unless that is Russian draughts. Its menu offers the
/// others.
class VariantBadge : public QToolButton {
    Q_OBJECT

public:
    explicit VariantBadge(QWidget* parent);

    Variant variant() const { return variant_; }
    void setVariant(Variant variant);

signals:
    /// Another than variant(), which changes only when the board does.
    void chosen(shashki::Variant variant);
    void lessonWanted();
    void textChanged();

private:
    void refresh();

    Variant variant_ = Variant::Russian;
    QActionGroup choices_{this};
};

} // namespace shashki
