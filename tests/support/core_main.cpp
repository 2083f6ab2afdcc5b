#include "support/test_registry.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const shashki::test::TemporaryHome home;
    const QCoreApplication application(argc, argv);
    return shashki::test::runTests(QCoreApplication::arguments());
}
