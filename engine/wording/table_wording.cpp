#include "wording/table_wording.h"

#include "storage/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace shashki {
namespace {

struct TableWording {
    Q_DECLARE_TR_FUNCTIONS(TableWording)
};

QString faultOf(const TableDamage& damage) {
    const QString detail = QString::fromLocal8Bit(damage.detail.c_str());
    switch (damage.reason) {
    case TableDamage::Reason::Unreadable: return TableWording::tr("it cannot be opened (%1)").arg(detail);
    case TableDamage::Reason::Foreign: return TableWording::tr("it is not the table that its name says");
    case TableDamage::Reason::OtherVersion: return TableWording::tr("its format version is unknown");
    case TableDamage::Reason::WrongSize: return TableWording::tr("it is cut short or has the wrong size");
    case TableDamage::Reason::BadChecksum: return TableWording::tr("a checksum does not match");
    case TableDamage::Reason::WrongValue:
        return TableWording::tr("the value of %1 does not follow from its moves").arg(detail);
    case TableDamage::Reason::WrongTotals: break;
    }
    return TableWording::tr("its totals do not match its positions");
}

} // namespace

QString describe(const TableDamage& damage) {
    return TableWording::tr("The endgame table %1 is damaged: %2.")
        .arg(QDir::toNativeSeparators(fromPath(damage.file)), faultOf(damage));
}

QString describe(const TableError& error) {
    const QString path = QDir::toNativeSeparators(fromPath(error.path));
    switch (error.reason) {
    case TableError::Reason::Busy:
        return TableWording::tr("Another program is already building endgame tables in %1. Try again when it "
                                "has finished.")
            .arg(path);
    case TableError::Reason::DiskFull:
        return TableWording::tr("The disk is full: the endgame tables need about %1 more for %2.")
            .arg(bytesText(error.neededBytes), path);
    case TableError::Reason::CannotWrite:
        return TableWording::tr("Cannot write the endgame tables to %1: %2.")
            .arg(path, QString::fromLocal8Bit(error.cause.message().c_str()));
    case TableError::Reason::CannotRead:
        return TableWording::tr("The endgame table %1 changed while it was being read. Try again.").arg(path);
    case TableError::Reason::OutOfMemory:
        if (error.neededBytes > 0)
            return TableWording::tr(
                       "Building these endgame tables takes %1 of free memory. Close other programs, "
                       "or choose fewer pieces.")
                .arg(bytesText(error.neededBytes));
        return TableWording::tr("There is not enough memory for these endgame tables.");
    case TableError::Reason::Cancelled: break;
    }
    return TableWording::tr("Cancelled. The finished tables are kept.");
}

QString bytesText(std::uint64_t bytes) {
    constexpr std::uint64_t megabyte = 1'000'000;
    if (bytes >= 1000 * megabyte)
        return TableWording::tr("%1 GB").arg(QLocale().toString(static_cast<double>(bytes) / 1e9, 'f', 1));
    return TableWording::tr("%1 MB").arg(std::max<std::uint64_t>(1, (bytes + megabyte / 2) / megabyte));
}

} // namespace shashki
