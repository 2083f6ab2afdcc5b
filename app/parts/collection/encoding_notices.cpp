#include "collection/encoding_notices.h"

#include "widgets/controls.h"
#include "widgets/dialog.h"
#include "widgets/file_dialogs.h"
#include "widgets/language.h"

#include <QBuffer>
#include <QFileInfo>
#include <QListWidget>

namespace shashki {
namespace {

class EncodingDialog : public Dialog {
public:
    EncodingDialog(const std::vector<EncodingReading>& readings, QWidget* parent,
                   const std::function<void(Encoding)>& onChosen)
        : Dialog(parent, Tr::tr("Read in another encoding"), Tr::tr("Read it so")) {
        auto* list = new QListWidget;
        list->setAccessibleName(windowTitle());
        for (const EncodingReading& reading : readings)
            list->addItem(reading.names + '\n' + encodingTitle(reading.encoding));
        list->setCurrentRow(0);
        list->setSpacing(gridStep / 4);
        list->setMinimumHeight(45 * gridStep);
        layOut({makeLabel("", Tr::tr("Choose the line in which the names read rightly.")), list},
               65 * gridStep);
        connect(list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
        connect(this, &QDialog::accepted, this, [=] { onChosen(readings[list->currentRow()].encoding); });
    }
};

/// Of a file that is not open, only the beginning is looked at.
Encoding encodingOfFile(const Library& library, const QString& path) {
    if (const SharedGames games = library.gamesOf(path))
        return games->encoding;
    if (const std::optional<Encoding> chosen = library.chosenEncoding(path))
        return *chosen;
    QFile file(path);
    QByteArray head = QFileInfo(path).isFile() && openToRead(file) ? file.read(1 << 18) : QByteArray();
    QBuffer buffer(&head);
    buffer.open(QIODevice::ReadOnly);
    return detectEncoding(buffer);
}

void findReadings(const Library& library, QObject* owner, const QString& path,
                  const std::function<void(const std::vector<EncodingReading>&)>& onFound) {
    auto* worker = new Worker(owner);
    worker->queue(
        [path, chosen = library.chosenEncoding(path)](const Task& /*task*/) {
            const auto reader = QFileInfo(path).isFile()
                                    ? PdnReader::open(path, {.encoding = chosen})
                                    : PdnFileError{PdnFileError::Reason::CannotRead, path};
            return reader ? encodingReadings(path, reader->encoding()) : std::vector<EncodingReading>();
        },
        [worker, onFound](const std::vector<EncodingReading>& readings) {
            worker->deleteLater();
            onFound(readings);
        });
}

std::function<void(Encoding)> keepingChoice(Library& library, const QString& path,
                                            const std::function<void()>& then) {
    return [&library, path, then](Encoding encoding) {
        library.chooseEncoding(path, encoding);
        then();
    };
}

} // namespace

QString encodingTitle(Encoding encoding) {
    QString name = encoding.name();
    if (name.startsWith("UTF"))
        return name;
    const QHash<QString, QString> latin{{"Windows-1252", Tr::tr("Western European")},
                                        {"Windows-1250", Tr::tr("Central European")},
                                        {"Windows-1257", Tr::tr("Baltic")},
                                        {"Windows-1254", Tr::tr("Turkish")}};
    return latin.value(name, Tr::tr("Cyrillic")) + " (" + name + ')';
}

void offerEncodings(Notices& notices, QWidget* parent, const QString& path,
                    const std::vector<EncodingReading>& readings,
                    const std::function<void(Encoding)>& onChosen) {
    if (readings.size() < 2) {
        notices.withdraw(encodingTopic);
        return;
    }
    notices.post({.text = Tr::tr("“%1” is taken to be in %2, in which its names read: %3")
                              .arg(baseName(path), readings[0].encoding.name(), readings[0].names),
                  .topic = encodingTopic,
                  .offer = Tr::tr("Other encodings…"),
                  .onAccepted = [=] { (new EncodingDialog(readings, parent, onChosen))->open(); },
                  .refusal = Tr::tr("That is right")});
}

void offerEncodings(Library& library, Notices& notices, QWidget* parent, const QString& path,
                    const std::function<void()>& onChosen) {
    findReadings(library, parent, path, [=, &library, &notices](const auto& readings) {
        offerEncodings(notices, parent, path, readings, keepingChoice(library, path, onChosen));
    });
}

void askForEncoding(Library& library, QWidget* parent, const QString& path,
                    const std::function<void()>& read) {
    findReadings(library, parent, path, [=, &library](const auto& readings) {
        if (readings.size() < 2)
            read();
        else
            (new EncodingDialog(readings, parent, keepingChoice(library, path, read)))->open();
    });
}

QString recodingOf(const Library& library, const QStringList& paths) {
    QStringList sentences;
    for (const QString& path : paths)
        if (const Encoding encoding = encodingOfFile(library, path); encoding != Encoding::Utf8)
            sentences << Tr::tr("“%1” is read as %2, and will be rewritten as UTF-8. The file as it is now "
                                "will be kept as “%3”.")
                             .arg(baseName(path), encoding.name(), baseName(backupPathFor(path)));
    return sentences.join('\n');
}

void askBeforeRecoding(const Library& library, QWidget* parent, const QString& path,
                       const std::function<void()>& write) {
    if (const QString recoding = recodingOf(library, {path}); recoding.isEmpty())
        write();
    else
        askQuestion(parent, recoding, {{"recode", Tr::tr("Rewrite it"), write}});
}

} // namespace shashki
