#include "widgets/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace shashki {
namespace {

class LineIconEngine : public QIconEngine {
public:
    explicit LineIconEngine(QString path) : path_(std::move(path)) {}

    QIconEngine* clone() const override { return new LineIconEngine(path_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        if (size.isEmpty())
            return {};
        QPixmap image = QPixmap(path_).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter.fillRect(image.rect(), QApplication::palette().color(group, QPalette::WindowText));
        return image;
    }

private:
    QString path_;
};

} // namespace

QIcon lineIcon(const QString& name) {
    const QString path = ":/icons/" + name + ".png";
    return QFile::exists(path) ? QIcon(new LineIconEngine(path)) : QIcon();
}

} // namespace shashki
