#pragma once

#include "place/verdict_sign.h"
#include "rules/position.h"

#include <QStringList>

namespace shashki {

/// Words for a class to read, in a margin of the board. They are as large as there is room for.
class Caption : public QWidget {
public:
    struct Content {
        /// The sign on top is a piece of this side, or else that of the tone.
        std::optional<Side> side;
        Tone tone = Tone::Plain;
        /// Plain text. The first is bold.
        QStringList paragraphs;
    };

    void setContent(Content content);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns where the last paragraph ends. It only measures, unless `painter` is given.
    int layOut(const QRect& area, int pixels, QPainter* painter) const;

    Content content_;
};

} // namespace shashki
