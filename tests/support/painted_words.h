#pragma once

#include <QImage>
#include <QPaintEngine>
#include <QWidget>

namespace shashki::test {

/// A sheet that keeps the text that is painted on it, and nothing else.
class PaintedWords : public QImage {
public:
    explicit PaintedWords(QSize size) : QImage(size, Format_RGB32) {}

    QPaintEngine* paintEngine() const override { return &engine_; }
    /// In the order of painting, each run followed by a space.
    QString words() const { return engine_.words; }

private:
    struct Engine : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}

        Type type() const override { return User; }
        bool begin(QPaintDevice* /*device*/) override { return true; }
        bool end() override { return true; }
        void updateState(const QPaintEngineState& /*state*/) override {}
        void drawPath(const QPainterPath& /*path*/) override {}
        void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
        using QPaintEngine::drawPolygon;
        void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
        void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
            words += item.text() + ' ';
        }

        QString words;
    };

    mutable Engine engine_;
};

inline QString wordsOn(QWidget& widget) {
    PaintedWords sheet(widget.size());
    widget.render(&sheet);
    return sheet.words();
}

} // namespace shashki::test
