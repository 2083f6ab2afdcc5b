#include "support/test_registry.h"

#include <QApplication>

int main(int argc, char** argv) {
    const shashki::test::TemporaryHome home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return shashki::test::runTests(QApplication::arguments());
}
