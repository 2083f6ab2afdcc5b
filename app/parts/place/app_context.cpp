#include "place/app_context.h"

#include "deep/deep_queue.h"
#include "storage/user_folders.h"
#include "widgets/language.h"
#include "widgets/theme.h"

#include <QTimer>

namespace shashki {
AppContext::AppContext()
    : storage(notices), settings(storage), sounds(settings),
      tables(std::make_shared<const Tables>(toPath(tablesFolder()))),
      analysis(std::make_shared<AnalysisStore>(tables, storage.reporter())), profiles(storage, settings),
      shelf(notices), library(notices, settings, shelf), myGames(storage, notices, library),
      deep(std::make_unique<DeepQueue>(storage, work, shelf, analysis, tables)) {
    QObject::connect(&storage, &Storage::flushing, &library, &Library::finish);
    settings.watch(languageSetting, &settings, applyLanguage);
    settings.watch(languageSetting, &repertoires, [this](Language /*language*/) { repertoires.reload(); });
    settings.watch(notationSetting, &settings, [](Notation /*notation*/) { renewTexts(); });
    settings.watch(appearanceSetting, &settings, applyAppearance);
}

AppContext::~AppContext() {
    storage.flush();
}

QStringList AppContext::flush() {
    QStringList unsaved = library.finish();
    unsaved += shelf.flush();
    unsaved += storage.flush();
    return unsaved;
}

} // namespace shashki
