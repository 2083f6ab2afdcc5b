#include "support/pdn_samples.h"
#include "support/test_registry.h"

#include <QStringEncoder>
#include <QTest>

using namespace shashki;

namespace {

/// A code page is written by finding the byte that each character is read from.
QByteArray encoded(const QString& text, Encoding encoding, bool withMark = false) {
    if (const auto unicode = QStringConverter::encodingForName(encoding.name()))
        return QStringEncoder(*unicode)((withMark ? QStringLiteral("\uFEFF") : QString()) + text);
    QString page;
    for (int byte = 0; byte < 256; ++byte)
        page += QString::fromUtf8(QByteArray::fromStdString(
            TextDecoder::forEncoding(encoding.name())->decode(std::string(1, static_cast<char>(byte)))));
    QByteArray bytes;
    for (const QChar character : text)
        bytes += static_cast<char>(page.indexOf(character));
    return bytes;
}

QString whiteOf(const QByteArray& bytes, const PdnReadOptions& options = {}) {
    const std::vector<PdnEntry> entries = test::readAll(bytes, options);
    return entries.back().game ? QString::fromStdString(std::string(entries.back().game->tags.value("White")))
                               : "error";
}

QString gameOf(const QString& white) {
    return "[White \"" + white + "\"]\r\n1. c3-d4 *\r\n";
}

} // namespace

class TextEncodingTest : public QObject {
    Q_OBJECT

private slots:
    void oneNameIsEnough_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"Иванов", "ПЕТРОВ", "Цирик З.", "Сокова", "Шварцман А.", "кубок города", "Королёв Ю.", "Кац"})
            QTest::newRow(name) << name;
    }
    void oneNameIsEnough() {
        QFETCH(QString, name);
        for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be,
                                        Encoding::Windows1251, Encoding::Cp866, Encoding::Koi8R})
            QCOMPARE(whiteOf(encoded(gameOf(name), encoding)), name);
    }

    void skipsAByteOrderMark() {
        for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be})
            QCOMPARE(test::outlineOf(encoded(gameOf("Ян"), encoding, true).repeated(2)),
                     "1. c3-d4 * | 1. c3-d4 *");
    }

    void westernNamesStayLatin() {
        QCOMPARE(whiteOf(encoded(gameOf("Müller, René"), Encoding::Windows1252)), "Müller, René");
    }

    void typographyAloneTellsTheEncoding() {
        QCOMPARE(test::outlineOf(encoded("1.\u00A0c3–d4 1…b6—a5 *", Encoding::Windows1251)),
                 "1. c3-d4 b6-a5 *");
        for (const Encoding encoding : {Encoding::Windows1251, Encoding::Cp866, Encoding::Koi8R})
            QCOMPARE(test::outlineOf(encoded("1. с3-d4 f6-е5 *", encoding)), "1. c3-d4 f6-e5 *");
    }

    void looksPastALongPlainBeginning() {
        const QByteArray plain = "1. cd4 {" + QByteArray(3 << 20, 'x') + "} *\n";
        QCOMPARE(whiteOf(plain + encoded(gameOf("Иванов"), Encoding::Koi8R)), "Иванов");
    }

    void canBeOverridden() {
        QCOMPARE(whiteOf(encoded(gameOf("Иванов"), Encoding::Koi8R), {Encoding::Windows1251}), "йЧБОПЧ");
        QVERIFY(encodingFromName("cp1251") == Encoding::Windows1251);
        QVERIFY(encodingFromName("IBM866") == Encoding::Cp866);
        QVERIFY(encodingFromName("koi8") == Encoding::Koi8R);
        QVERIFY(encodingFromName("utf-16") == Encoding::Utf16Le);
        QVERIFY(!encodingFromName("morse"));
        QVERIFY(!encodingFromName(""));
    }

    void takesAnyNameThatTheSystemKnows() {
        QCOMPARE(whiteOf("[White \"B\xE7rzi\xF2\xF0\"] *", {encodingFromName("1257")}), "Bērziņš");
        QCOMPARE(whiteOf("[White \"Wa\xB3\xEAsa\"] *", {encodingFromName("cp1250")}), "Wałęsa");
        QCOMPARE(whiteOf("[White \"Ren\x82\"] *", {encodingFromName("CP850")}), "René");
        for (const Encoding encoding : usualEncodings)
            QVERIFY2(TextDecoder::forEncoding(encoding.name()), encoding.name());
    }

    void decodesACharacterThatIsCutInTwo() {
        std::optional<TextDecoder> decoder = TextDecoder::forEncoding("UTF-16BE");
        std::string text;
        for (const char byte : encoded("я\U0001F600", Encoding::Utf16Be))
            text += decoder->decode({&byte, 1});
        QCOMPARE(text, "я\U0001F600");
    }
};

SHASHKI_TEST(TextEncodingTest);
#include "text_encoding_test.moc"
