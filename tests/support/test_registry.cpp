#include "support/test_registry.h"

#include <QDir>
#include <QTest>

#include <map>
#include <memory>

namespace shashki::test {
namespace {

std::map<QString, QObject* (*)()>& registry() {
    static std::map<QString, QObject* (*)()> classes;
    return classes;
}

} // namespace

bool registerTest(const char* name, QObject* (*create)()) {
    return registry().emplace(QString::fromLatin1(name), create).second;
}

int runTests(const QStringList& arguments) {
    QStringList passedOn = arguments;
    const bool onlyOne = passedOn.size() > 1 && registry().contains(passedOn[1]);
    const QString chosen = onlyOne ? passedOn.takeAt(1) : QString();
    int failures = 0;
    for (const auto& [name, create] : registry()) {
        if (onlyOne && name != chosen)
            continue;
        const std::unique_ptr<QObject> cases(create());
        failures += QTest::qExec(cases.get(), passedOn);
    }
    return failures == 0 && !registry().empty() ? 0 : 1;
}

void setHome(const QString& folder) {
    for (const char* name : {"HOME", "USERPROFILE"})
        qputenv(name, folder.toLocal8Bit());
}

TemporaryHome::TemporaryHome() : folder_(QDir::tempPath() + "/дом игрока-XXXXXX") {
    setHome(folder_.path());
    qputenv("SHASHKI_HOME", folder_.filePath("shashki").toLocal8Bit());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"})
        qunsetenv(name);
    qputenv("XDG_RUNTIME_DIR", folder_.path().toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Or Qt on Windows reports to a debugger, and not to CTest.
    qputenv("QT_ASSUME_STDERR_HAS_CONSOLE", "1");
}

} // namespace shashki::test
