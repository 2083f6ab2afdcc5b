#include "codec/forms.h"
#include "support/test_registry.h"

#include <QJsonDocument>
#include <QTest>

#include <map>

using namespace shashki;

namespace {

struct Pupil {
    QString name;
    int level = 1;
    std::optional<Side> side;
    std::vector<bool> tries;
    std::map<int, QString> notes;
    BySide<std::chrono::seconds> times;
    QDate day;

    bool operator==(const Pupil&) const = default;
};

void listFields(Fields& fields, Pupil& pupil) {
    fields.required("name", pupil.name);
    fields.optional("level", pupil.level, Within{1, 10});
    fields.optional("side", pupil.side);
    fields.optional("tries", pupil.tries);
    fields.optional("notes", pupil.notes);
    fields.optional("times", pupil.times, anyCount);
    fields.optional("day", pupil.day);
}

std::optional<Pupil> pupilOf(const QByteArray& text) {
    return fromJson<Pupil>(QJsonDocument::fromJson(text).object());
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void oneListWritesAndReads() {
        using namespace std::chrono_literals;
        const Pupil pupil{"Аня", 3, Side::Black, {true, false}, {{2, "b"}}, {{1s, 2s}}, {2020, 2, 29}};
        const QByteArray text = R"({"day":"2020-02-29","level":3,"name":"Аня","notes":{"2":"b"},)"
                                R"("side":"black","times":[1,2],"tries":[true,false]})";
        QCOMPARE(QJsonDocument(toJson(pupil)).toJson(QJsonDocument::Compact), text);
        QVERIFY(pupilOf(text) == pupil);
    }

    void whatIsMissingKeepsItsDefault() {
        QVERIFY(pupilOf(R"({"name": ""})") == Pupil());
        QVERIFY(fromJson<Pupil>(toJson(Pupil())) == Pupil());
        QVERIFY(!pupilOf("{}"));
    }

    void oneSenselessFieldSpoilsTheRecord() {
        for (const char* field : {R"("level": 11)", R"("level": 1.5)", R"("level": "3")", R"("side": "red")",
                                  R"("tries": [1])", R"("tries": {})", R"("notes": {"1": 1})",
                                  R"("times": [1])", R"("times": [1, -1])", R"("day": "soon")"})
            QVERIFY2(!pupilOf(R"({"name": "", )" + QByteArray(field) + '}'), field);
    }
};

SHASHKI_TEST(FieldsTest);
#include "fields_test.moc"
