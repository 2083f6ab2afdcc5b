#pragma once

#include <QWidget>

namespace shashki {

enum class Tone : std::uint8_t { Plain, Good, Bad };

/// A disc that fills `area`, with a tick or a cross on it, so that the colour is not needed.
void paintVerdictSign(QPainter& painter, const QRectF& area, Tone tone);

/// That sign as a widget. It is hidden for Tone::Plain.
class VerdictSign : public QWidget {
public:
    VerdictSign();

    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Plain;
};

} // namespace shashki
