#pragma once

// Makes a chosen write fail, or kills the program there. The test program defines the C library's functions
// that change files, so the product needs no hooks, and the calls of Qt and SQLite count like its own.
//
//     for (int nth = 1; prepare(), isKilledAtWrite(folder, nth, work); ++nth)
//         check();

#include <QString>

#ifdef Q_OS_LINUX

#include <functional>

namespace shashki::test {

/// While it lives, the `nth` call, from 1, that changes something in `folder` or below it goes wrong, on
/// whichever thread. Those are write, pwrite, fsync, fdatasync, ftruncate, rename, link, unlink, remove,
/// mkdir and rmdir, with their variants. One fault exists at a time.
class WriteFault {
public:
    enum class Kind : std::uint8_t {
        /// With EIO.
        FailOnce,
        /// So does every later call, as on a drive that has been pulled out.
        FailFromThen,
        /// Before the call; a write first gets a part of its bytes out, whose length comes from `seed`.
        Kill,
    };

    WriteFault(const QString& folder, int nth, Kind kind = Kind::FailOnce, unsigned seed = 1);
    ~WriteFault();
    Q_DISABLE_COPY_MOVE(WriteFault)

    /// False once `nth` is past the last call, which ends a loop over it.
    bool hasStruck() const { return !call().isEmpty(); }
    /// The function that failed first, such as "fsync".
    QString call() const;
};

/// Runs `work` in a child process, and tells whether that was killed at its `nth` call or came to its end.
/// The child has none of this process's other threads, so `work` makes all the objects that it uses.
bool isKilledAtWrite(const QString& folder, int nth, const std::function<void()>& work, unsigned seed = 1);

/// While it lives, flock() and SQLite's fcntl() locks fail in `folder`, as on a file system without locks.
class NoLocks {
public:
    explicit NoLocks(const QString& folder);
    ~NoLocks();
    Q_DISABLE_COPY_MOVE(NoLocks)
};

} // namespace shashki::test

#endif
