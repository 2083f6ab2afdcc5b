#include "printed/text_encoding.h"

#include "pdn/pdn_text.h"
#include "platform/text_decoder.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QStringConverter>

namespace shashki {
namespace {

bool isBeyondAscii(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

std::optional<Encoding> unicodeEncodingOf(const QByteArray& head) {
    if (const auto marked = QStringConverter::encodingForData(head))
        return Encoding(QStringConverter::nameForEncoding(*marked));
    // Moves are ASCII, so UTF-16 without its mark still has a zero in many a pair of bytes.
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < head.size(); ++i)
        zeros[i % 2] += head[i] == 0 ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) * 10 <= head.size())
        return std::nullopt;
    return zeros[1] > zeros[0] ? Encoding::Utf16Le : Encoding::Utf16Be;
}

/// The first runs of bytes beyond ASCII, each with the byte on either side of it.
QByteArrayList sampleWords(QIODevice& device) {
    constexpr qsizetype enoughWords = 4000;
    QByteArrayList words;
    while (words.size() < enoughWords) {
        QByteArray chunk = device.read(1 << 20);
        if (chunk.isEmpty())
            break;
        chunk = ' ' + chunk + device.readLine(1 << 12) + ' ';
        const char* end = chunk.cend();
        for (const char* from = std::find_if(chunk.cbegin(), end, isBeyondAscii);
             from != end && words.size() < enoughWords;) {
            const char* to = std::find_if_not(from, end, isBeyondAscii);
            words.append(QByteArray(from - 1, to - from + 2));
            from = std::find_if(to, end, isBeyondAscii);
        }
    }
    return words;
}

bool isCyrillic(QChar character) {
    return character.script() == QChar::Script_Cyrillic;
}

bool isAsciiLetter(QChar character) {
    return character.unicode() < 0x80 && character.isLetter();
}

/// How likely `character` is between its neighbours in a file of games: from -30 to 33.
int plausibility(QChar before, QChar character, QChar after) {
    constexpr QStringView commonestFirst = u"оеаинвтсрлкмдпуяыьгзбчйхжшюцщэфёъ";
    constexpr QStringView typography = u"\u00A0–—…«»„“”’№½×±";
    if (typography.contains(character))
        return 20;
    if (!character.isLetter() || (before.isLower() && character.isUpper()))
        return -30;
    const bool besideLatin = isAsciiLetter(before) || isAsciiLetter(after);
    if (!isCyrillic(character))
        return besideLatin ? 15 : 0;
    const qsizetype rank = commonestFirst.indexOf(character.toLower());
    const int weight = rank < 0 ? 0 : static_cast<int>(commonestFirst.size() - rank);
    if (isCyrillic(before) || isCyrillic(after))
        return character.isUpper() ? weight - 1 : weight;
    // A letter on its own is an initial, or a look-alike typed into a move.
    if (QStringView(u"асех").contains(character))
        return 18;
    return besideLatin ? -10 : weight / 2;
}

int plausibility(const QByteArray& sample, Encoding encoding) {
    const QString text = decodedText(sample, encoding);
    int sum = 0;
    for (qsizetype i = 1; i + 1 < text.size(); ++i)
        sum += text[i].unicode() < 0x80 ? 0 : plausibility(text[i - 1], text[i], text[i + 1]);
    return sum;
}

Encoding encodingOfWords(const QByteArrayList& words) {
    // A few words of CP866 are valid UTF-8 by chance, but never a quarter of a text.
    const auto valid =
        std::ranges::count_if(words, [](const QByteArray& word) { return isUtf8(word.toStdString()); });
    if (valid * 4 >= words.size())
        return Encoding::Utf8;
    const QByteArray sample = words.join();
    constexpr std::array candidates{Encoding::Windows1251, Encoding::Cp866, Encoding::Koi8R,
                                    Encoding::Windows1252};
    return *std::ranges::max_element(candidates, {},
                                     [&](Encoding each) { return plausibility(sample, each); });
}

} // namespace

std::optional<Encoding> encodingFromName(const QString& name) {
    const auto essence = [](const QString& text) {
        static const QRegularExpression noise(QStringLiteral("^(windows|win|cp|ibm)|[-_ ]|le$|r$"));
        return text.toLower().remove(noise);
    };
    for (const Encoding encoding : usualEncodings)
        if (essence(QString::fromLatin1(encoding.name())) == essence(name))
            return encoding;
    // To iconv, an empty name is the locale's encoding.
    const Encoding other(name.trimmed().toStdString());
    return *other.name() != 0 && TextDecoder::forEncoding(other.name()) ? std::optional(other) : std::nullopt;
}

QString decodedText(QByteArray bytes, std::optional<Encoding> encoding) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    auto decoder = TextDecoder::forEncoding((encoding ? *encoding : detectEncoding(buffer)).name());
    return QString::fromStdString(decoder ? decoder->decode(bytes.toStdString()) : "")
        .remove(QChar::ByteOrderMark);
}

Encoding detectEncoding(QIODevice& device) {
    if (const std::optional<Encoding> unicode = unicodeEncodingOf(device.peek(4096)))
        return *unicode;
    const QByteArrayList words = sampleWords(device);
    device.seek(0);
    return encodingOfWords(words);
}

} // namespace shashki
