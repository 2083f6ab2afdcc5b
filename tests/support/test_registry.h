#pragma once

// One test program holds all the Qt Test classes of a folder. `test_rules` runs them all, and
// `test_rules FenTest [Qt Test arguments]` runs one.

#include <QObject>
#include <QTemporaryDir>

namespace shashki::test {

/// Use through SHASHKI_TEST.
bool registerTest(const char* name, QObject* (*create)());

/// Runs the registered classes and returns the program's exit status.
int runTests(const QStringList& arguments);

/// Makes `folder` the home folder, on any system.
void setHome(const QString& folder);

/// Points SHASHKI_HOME, and HOME for what Qt keeps, at a temporary folder, so no test sees the user's files.
class TemporaryHome {
public:
    TemporaryHome();

private:
    QTemporaryDir folder_;
};

} // namespace shashki::test

#define SHASHKI_TEST(Class)                                                                                  \
    static const bool registered##Class =                                                                    \
        shashki::test::registerTest(#Class, []() -> QObject* { return new (Class); })
