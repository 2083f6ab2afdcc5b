#include "bases/encoding_readings.h"

#include "pdn/pdn_text.h"
#include "storage/whole_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace shashki {
namespace {

/// The first two and the last of the tags' values and other phrases that go beyond ASCII, and one that
/// differs from the first in being UTF-8, as in a file that was joined from two.
QByteArrayList sampleNames(const QString& path) {
    constexpr qint64 endBytes = 1 << 19;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !openToRead(file))
        return {};
    QByteArray ends = file.read(endBytes);
    ends += file.readLine(endBytes);
    if (file.size() - endBytes > file.pos() && file.seek(file.size() - endBytes))
        file.readLine(endBytes);
    static const QRegularExpression phrase(R"([A-Za-z]*+[\x80-\xFF][^"{}\t\r\n:]{0,20}+[\x80-\xFF]{0,20}+)");
    QByteArrayList all;
    const QString text = QString::fromLatin1(ends + file.read(endBytes));
    for (const QRegularExpressionMatch& found : phrase.globalMatch(text))
        if (const QByteArray name = found.captured().toLatin1().trimmed(); name.size() < 60)
            all << name;
    if (all.empty())
        return {};
    const auto isValid = [](const QByteArray& name) { return isUtf8(name.toStdString()); };
    const auto odd = std::ranges::find(all, !isValid(all.front()), isValid);
    QByteArrayList names;
    for (const QByteArray& name :
         {all.front(), all.value(1, all.front()), odd == all.end() ? all.back() : *odd})
        if (!names.contains(name))
            names << name;
    return names;
}

} // namespace

std::vector<EncodingReading> encodingReadings(const QString& path, Encoding taken) {
    const auto isWide = [](Encoding encoding) {
        return std::string_view(encoding.name()).starts_with("UTF-16");
    };
    const QByteArray names = isWide(taken) ? QByteArray() : sampleNames(path).join("; ");
    const bool hasUtf8 = std::ranges::any_of(
        names.split(';'), [](const QByteArray& name) { return isUtf8(name.toStdString()); });
    if (names.isEmpty() || (taken == Encoding::Utf8 && isUtf8(names.toStdString())))
        return {};
    std::vector<EncodingReading> readings{{taken, decodedText(names, taken)}};
    for (const Encoding encoding : usualEncodings)
        if (const QString read = decodedText(names, encoding);
            !isWide(encoding) && (hasUtf8 || !read.contains(QChar::ReplacementCharacter)) &&
            std::ranges::count(readings, read, &EncodingReading::names) == 0)
            readings.push_back({encoding, read});
    return readings;
}

} // namespace shashki
