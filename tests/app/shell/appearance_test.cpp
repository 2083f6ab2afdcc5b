#include "open_window.h"
#include "support/test_registry.h"
#include "widgets/theme.h"

#include <QProxyStyle>
#include <QScopeGuard>
#include <QWindow>

using namespace shashki;

class AppearanceTest : public QObject {
    Q_OBJECT

    /// A desktop that names no colour scheme, and only has a palette.
    struct Desktop : QProxyStyle {
        using QProxyStyle::polish;
        void polish(QPalette& palette) override { palette.setColor(QPalette::Window, colour); }

        QColor colour = Qt::white;
    };

    static bool isDark() { return QApplication::palette().color(QPalette::Window).lightness() < 128; }

private slots:
    void followsTheDesktopUnlessOneWasChosen() {
        test::OpenWindow program;
        auto* desktop = new Desktop;
        QApplication::setStyle(desktop);
        const auto restore = qScopeGuard([] { QApplication::setStyle("Fusion"); });
        const auto turn = [&](Qt::GlobalColor colour) {
            desktop->colour = colour;
            QEvent change(QEvent::ThemeChange);
            QApplication::sendEvent(program.window.windowHandle(), &change);
            QApplication::processEvents();
        };

        turn(Qt::black);
        QTRY_VERIFY(isDark());
        turn(Qt::white);
        QTRY_VERIFY(!isDark());

        program.context.settings.set(appearanceSetting, Appearance::Light);
        turn(Qt::black);
        QVERIFY(!isDark());
        program.context.settings.set(appearanceSetting, Appearance::System);
        QVERIFY(isDark());
    }
};

SHASHKI_TEST(AppearanceTest);
#include "appearance_test.moc"
