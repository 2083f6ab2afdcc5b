#pragma once

#include <QByteArrayView>
#include <QString>

#include <cstdint>

namespace shashki {

/// Tells whether bytes have changed, which a file's size and time do not. It can be copied and carried on,
/// and is the same on every machine, so it may be stored.
struct Digest {
    static Digest of(QByteArrayView bytes);
    /// Of at most `bytes` from its start. Anything but a readable, ordinary file has the digest of no bytes.
    static Digest ofFile(const QString& path, qint64 bytes = INT64_MAX);

    void add(QByteArrayView bytes);
    /// Goes on in the file from where it stands, up to `end` and no further than just past the limit of PDN.
    void addRestOf(const QString& path, qint64 end = INT64_MAX);
    /// All of it in one number.
    std::uint64_t value() const;
    bool operator==(const Digest&) const = default;

    qint64 size = 0;
    std::uint64_t hash = 0;
    /// The bytes after the last whole word.
    std::uint64_t rest = 0;
};

} // namespace shashki
