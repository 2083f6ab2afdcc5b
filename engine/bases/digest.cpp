#include "bases/digest.h"

#include "pdn/pdn_error.h"
#include "storage/whole_file.h"

#include <QFileInfo>
#include <QtEndian>

#include <bit>

namespace shashki {
namespace {

constexpr int wordBytes = 8;

/// A round of xxHash. It loses nothing of either argument, so a change within one word always shows.
std::uint64_t mixedIn(std::uint64_t hash, std::uint64_t word) {
    return std::rotl(hash + word * 0xC2B2'AE3D'27D4'EB4F, 31) * 0x9E37'79B1'85EB'CA87;
}

} // namespace

Digest Digest::of(QByteArrayView bytes) {
    Digest digest;
    digest.add(bytes);
    return digest;
}

Digest Digest::ofFile(const QString& path, qint64 bytes) {
    Digest digest;
    digest.addRestOf(path, bytes);
    return digest;
}

void Digest::addRestOf(const QString& path, qint64 end) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !openToRead(file) || !file.seek(size))
        return;
    QByteArray piece(1 << 18, Qt::Uninitialized);
    while (size < end && size <= maxPdnFileBytes) {
        const qint64 length = file.read(piece.data(), std::min<qint64>(piece.size(), end - size));
        if (length <= 0)
            return;
        add({piece.data(), length});
    }
}

void Digest::add(QByteArrayView bytes) {
    const char* next = bytes.begin();
    const auto takeByte = [&] {
        rest |= std::uint64_t{static_cast<std::uint8_t>(*next++)} << (8 * (size % wordBytes));
        if (++size % wordBytes == 0)
            hash = mixedIn(hash, std::exchange(rest, 0));
    };
    while (next != bytes.end() && size % wordBytes != 0)
        takeByte();
    const qint64 words = (bytes.end() - next) / wordBytes;
    std::uint64_t sum = hash;
    for (qint64 word = 0; word < words; ++word, next += wordBytes)
        sum = mixedIn(sum, qFromLittleEndian<quint64>(next));
    hash = sum;
    size += words * wordBytes;
    while (next != bytes.end())
        takeByte();
}

std::uint64_t Digest::value() const {
    return mixedIn(mixedIn(hash, rest), static_cast<std::uint64_t>(size));
}

} // namespace shashki
