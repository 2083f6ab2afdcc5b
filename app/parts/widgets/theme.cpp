#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QStyle>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

namespace shashki {
namespace {

struct Scheme {
    QColor window;
    QColor card;
    QColor control;
    QColor line;
    QColor text;
    QColor muted;
    QColor disabled;
    QColor accent;
    QColor accentWash;
    QColor alert;
    QColor alertWash;
    /// The pressed one of a row of segments.
    QColor raised;
};

const Scheme lightScheme{0xF2F1EE, 0xFFFFFF, 0xE7E5E1, 0xDAD8D3, 0x1F2226, 0x646971,
                         0xADB0B5, 0x2469D6, 0xDFEAFC, 0xBE2F24, 0xFBE5E2, 0xFFFFFF};
const Scheme darkScheme{0x1A1C20, 0x25282D, 0x33373E, 0x3A3E46, 0xE9EAEC, 0xA0A5AE,
                        0x60656E, 0x3274E0, 0x283C5E, 0xFF8A7E, 0x4A2927, 0x4D535D};

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

/// May leave the desktop's palette in the place of ours.
bool desktopIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme named = QGuiApplication::styleHints()->colorScheme();
        named != Qt::ColorScheme::Unknown)
        return named == Qt::ColorScheme::Dark;
#endif
    // A palette with no colour of its own lets the desktop's through.
    QApplication::setPalette(QPalette());
    return isDark(QApplication::palette());
}

void chooseStyleAndFont() {
    QApplication::setStyle("Fusion");
#ifndef Q_OS_WIN
    // With no desktop to ask, Qt falls back to 9 points, which is small beside a large board.
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    QApplication::setFont(font);
#endif
}

QPalette paletteOf(const Scheme& scheme) {
    QPalette palette(scheme.text, scheme.control, scheme.card, scheme.line, scheme.line, scheme.text,
                     Qt::white, scheme.card, scheme.window);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, scheme.accent);
    palette.setColor(QPalette::LinkVisited, scheme.accent);
    palette.setColor(QPalette::ToolTipBase, scheme.card);
    palette.setColor(QPalette::ToolTipText, scheme.text);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, scheme.disabled);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, scheme.line);
    return palette;
}

QString styleSheetOf(const Scheme& scheme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window@", scheme.window},
        {"@card@", scheme.card},
        {"@control@", scheme.control},
        {"@line@", scheme.line},
        {"@text@", scheme.text},
        {"@muted@", scheme.muted},
        {"@disabled@", scheme.disabled},
        {"@accent@", scheme.accent},
        {"@accentWash@", scheme.accentWash},
        {"@accentHover@", scheme.accent.darker(112)},
        {"@alert@", scheme.alert},
        {"@alertWash@", scheme.alertWash},
        {"@raised@", scheme.raised}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet.replace("@headingSize@",
                         QString::number(qRound(1.25 * QFontInfo(QApplication::font()).pixelSize())));
}

} // namespace

void applyAppearance(Appearance appearance) {
    if (qApp->styleSheet().isEmpty())
        chooseStyleAndFont();
    const bool dark = appearance == Appearance::System ? desktopIsDark() : appearance == Appearance::Dark;
    const Scheme& scheme = dark ? darkScheme : lightScheme;
    QApplication::setPalette(paletteOf(scheme));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetOf(scheme));
}

QColor alertColour() {
    return isDark(QApplication::palette()) ? darkScheme.alert : lightScheme.alert;
}

void setStyleRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == QLatin1String(role))
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

} // namespace shashki
