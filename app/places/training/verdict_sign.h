#pragma once

#include "training/training_words.h"

#include <QWidget>

namespace shashki {

/// A disc that fills `area`, with a tick or a cross on it, so that the colour is not needed.
void paintVerdictSign(QPainter& painter, const QRectF& area, Feedback::Tone tone);

/// That sign as a widget. It is hidden for Tone::Plain.
class VerdictSign : public QWidget {
public:
    VerdictSign();

    void setTone(Feedback::Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Feedback::Tone tone_ = Feedback::Tone::Plain;
};

} // namespace shashki
