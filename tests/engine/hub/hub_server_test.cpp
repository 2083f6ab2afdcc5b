#include "hub/hub_server.h"
#include "support/positions.h"
#include "support/scarce_memory.h"
#include "support/test_registry.h"

#include <QTest>

#include <condition_variable>
#include <deque>
#include <sstream>

using namespace shashki;

namespace {

/// A server, and what it has said.
class HubSession {
public:
    explicit HubSession(HubResources resources = {})
        : server_([this](const std::string& line) { hear(line); }, std::move(resources)) {
        say({"set-param name=tt-size value=16"});
    }

    HubServer& server() { return server_; }

    void say(const std::vector<std::string>& lines) {
        for (const std::string& line : lines)
            server_.receive(line);
    }

    /// Waits for the next answer that is not `info`. It has no command if none comes.
    HubMessage answer() {
        std::unique_lock lock(mutex_);
        if (!heard_.wait_for(lock, std::chrono::minutes(1), [this] { return !answers_.empty(); }))
            return {};
        HubMessage first = answers_.front();
        answers_.pop_front();
        return first;
    }

    std::string move() { return std::string(answer().value("move").value_or("")); }

    std::string lastInfo(std::string_view name) {
        const std::scoped_lock lock(mutex_);
        return std::string(info_.value(name).value_or(""));
    }

private:
    void hear(const std::string& line) {
        const HubMessage message = parseHubLine(line);
        const std::scoped_lock lock(mutex_);
        (message.command == "info" ? info_ : answers_.emplace_back()) = message;
        heard_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable heard_;
    std::deque<HubMessage> answers_;
    HubMessage info_;
    HubServer server_;
};

std::string posLine(const QString& fen = {}, const QString& moves = {}) {
    return toHubLine(posMessage(test::line(fen, moves)));
}

} // namespace

class HubServerTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void saysOnceThatTheTableIsSmaller() {
        HubSession hub;
        const test::ScarceMemory memory(1000);
        hub.say({"set-param name=tt-size value=30", "init", "level depth=2", "go think"});
        QVERIFY(hub.answer().value("message").value_or("").starts_with("there is not enough memory"));
        QCOMPARE(hub.answer().command, "ready");
        QCOMPARE(hub.answer().command, "done");
    }
#endif

    void greetsWithItsParameters() {
        HubSession session;
        session.say({"set-param name=level value=3", "hub", "init"});
        QVERIFY(session.answer().value("name") == "Shashki");
        std::string parameters;
        HubMessage message = session.answer();
        for (; message.command == "param"; message = session.answer())
            parameters += message.arguments[0].value + '=' + message.arguments[1].value + ' ';
        QCOMPARE(parameters, "variant=russian book=true book-style=varied tables=true threads=1 tt-size=16 "
                             "level=3 move-numbers=standard ");
        QCOMPARE(message.command, "wait");
        QCOMPARE(session.answer().command, "ready");
    }

    void searchesToEachKindOfLimit() {
        HubSession session;
        session.say({"set-param name=threads value=2"});
        for (const char* level : {"level depth=5", "level nodes=2000", "level move-time=0.01",
                                  "level time=0.1", "level moves=5 time=0.1", "level time=0 inc=0.02"}) {
            session.say({"new-game", posLine(), level, "go think"});
            QVERIFY2(parseHubMove(Position::start(), session.move()), level);
        }
    }

    void reportsTheSearch() {
        HubSession session;
        session.say({posLine("W:WKe3:Bh2"), "level depth=3", "go analyze"});
        QCOMPARE(session.move(), "23-32");
        QCOMPARE(session.lastInfo("win"), "1");
        QCOMPARE(session.lastInfo("pv"), "23-32");
    }

    void addsUpLevelLinesUntilASearch() {
        HubSession session;
        session.say({"level depth=2", "level nodes=1000000", "go analyze"});
        session.move();
        QCOMPARE(session.lastInfo("depth"), "2");
        session.say({"level nodes=20000", "go analyze"});
        session.move();
        QVERIFY(std::stoi(session.lastInfo("depth")) > 2);
    }

    void endsAtTheLevelsOwnLimit() {
        HubSession session;
        session.say({"set-param name=level value=1", "level infinite", "go think"});
        QVERIFY(parseHubMove(Position::start(), session.move()));
    }

    void answersWhileItSearches() {
        HubSession session;
        session.say({"level infinite", "go analyze", "frobnicate now", "ping", "stop"});
        QCOMPARE(session.answer().command, "pong");
        QVERIFY(parseHubMove(Position::start(), session.move()));
    }

    void pondersUntilTheHitOrAStop() {
        HubSession session;
        for (const char* ending : {"ponder-hit", "stop", "ponder-hit"}) {
            session.say({"ponder-hit", "level depth=1", "go ponder"});
            QTest::qSleep(30);
            session.say({"ping", ending});
            QCOMPARE(session.answer().command, "pong");
            QVERIFY(parseHubMove(Position::start(), session.move()));
        }
    }

    void numbersMovesFromA1() {
        HubSession session;
        session.say(
            {"set-param name=move-numbers value=from-a1", posLine() + " moves=\"10-14 23-19\"", "go think"});
        QCOMPARE(session.move(), "14x23x19");
    }

    void refusesBadInputAndGoesOn() {
        HubSession session;
        for (const std::string& line :
             {std::string("pos pos=W"), posLine() + " moves=22-15", std::string("level depth=deep"),
              std::string("set-param name=threads value=0"),
              std::string("set-param name=variant value=frisian"),
              "ping " + std::string(maxLineBytes, 'x')}) {
            session.say({line});
            QCOMPARE(session.answer().command, "error");
        }
        session.say({"set-param name=colour value=blue", "", posLine(), "level depth=1", "go think"});
        QVERIFY(parseHubMove(Position::start(), session.move()));
    }

    void givesNoMoveWhereThereIsNone() {
        HubSession session;
        session.say({"pos pos=W"});
        session.answer();
        for (const std::string& line : {std::string(), posLine("B:We5:B")}) {
            session.say({line, "go think"});
            QCOMPARE(session.answer().command, "error");
            QVERIFY(session.answer() == HubMessage{"done"});
        }
    }

    void playsFromTheBookOnlyWhenThinking() {
        const Position position = test::position("W:WKe3:Bh2");
        Book book;
        book.entryFor(position).moves = {{test::move(position, "e3-a7"), Score(0)}};
        HubSession session({.books = [&] { return BookSet{std::make_shared<const Book>(book)}; }});
        session.say({posLine("W:WKe3:Bh2"), "level depth=2", "go think"});
        QCOMPARE(session.move(), "23-5");
        session.say({"go analyze"});
        QCOMPARE(session.move(), "23-32");
        session.say({"set-param name=book value=false", "go think"});
        QCOMPARE(session.move(), "23-32");
    }

    void stopsAtQuitAndAtTheEndOfInput() {
        for (const char* text : {"level infinite\r\ngo analyze", "go ponder\nquit\nping\n"}) {
            HubSession session;
            std::istringstream input(text);
            session.server().serve(input);
            session.say({"init"});
            QCOMPARE(session.answer().command, "done");
            QCOMPARE(session.answer().command, "ready");
        }
    }
};

SHASHKI_TEST(HubServerTest);

#include "hub_server_test.moc"
