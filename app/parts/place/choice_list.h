#pragma once

#include "place/painted_list.h"

namespace shashki {

/// Things to choose from, each with a name and a line about it. All text is plain.
class ChoiceList : public PaintedList {
    Q_OBJECT

public:
    struct Choice {
        /// A heading stands wherever this changes.
        QString group;
        QString title;
        QString detail;
        /// A word at the far end. Without one, a choice that is done has a tick there.
        QString badge;
        bool done = false;
        /// A name for lineIcon(); may be empty.
        QString icon;
        /// It cannot be chosen, and `detail` says why.
        bool isFaulty = false;
        /// What the signals and setChosen() know it by; its index if not given.
        std::optional<int> id;

        bool operator==(const Choice&) const = default;
    };

    enum class Pick : std::uint8_t { ByClick, ByDoubleClick };

    explicit ChoiceList(Pick pick);

    void setChoices(const std::vector<Choice>& choices);
    const std::vector<Choice>& choices() const { return choices_; }
    /// Emits nothing. -1 is none.
    void setChosen(int id);

    void paintRow(QPainter& painter, const QRect& area, int row) const override;

signals:
    /// The user has moved to it, or clicked it again.
    void chosen(int id);
    /// By Enter or the mouse.
    void picked(int id);

private:
    /// -1 for a row that cannot be chosen, or none.
    int idAt(int row) const;
    void pickRow(int row);

    std::vector<Choice> choices_;
    /// For each row, its index in choices_; -1 for a heading.
    QList<int> indices_;
};

} // namespace shashki
