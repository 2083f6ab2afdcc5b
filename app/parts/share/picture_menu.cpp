#include "share/picture_menu.h"

#include "place/board_settings.h"
#include "share/board_picture.h"
#include "share/save_as.h"
#include "widgets/commands.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace shashki {
namespace {

constexpr FlagSetting plainPictureSetting{"blackAndWhitePictures", false};

/// With the last move and the marks, and without a cursor or a move that is being entered.
BoardPicture pictureOf(BoardWidget& board, const Settings& settings) {
    board.finishAnimation();
    const BoardScene shown = board.scene();
    BoardPicture picture{.scene = {.position = board.position(), .marks = board.marks()},
                         .flipped = board.isFlipped(),
                         .coordinates = settings.get(coordinatesSetting)};
    if (shown.position == board.position() && shown.trail.size() > 1 && shown.ghosts.empty())
        picture.scene.trail = shown.trail;
    if (!settings.get(plainPictureSetting))
        picture.theme = board.theme();
    return picture;
}

#ifdef QT_SVG_LIB
/// Drawing programs take the first form, and editors of text the second.
void copySvg(const QByteArray& svg) {
    auto* forms = new QMimeData;
    forms->setData("image/svg+xml", svg);
    forms->setText(QString::fromUtf8(svg));
    QGuiApplication::clipboard()->setMimeData(forms);
}
#endif

void savePicture(QWidget* parent, Notices& notices, SavedFormat format,
                 const std::function<QByteArray()>& content) {
    const auto report = [&notices](const Expected<void, SaveError>& saved) {
        if (!saved)
            notices.postProblem(describe(saved.error()));
    };
    askAndSave(parent, {format, Tr::tr("Position"), content, report});
}

} // namespace

QMenu* makePictureMenu(QWidget* owner, AppContext& context, const std::function<BoardWidget&()>& shownBoard) {
    const auto picture = [&context, shownBoard] { return pictureOf(shownBoard(), context.settings); };
    const auto saveAs = [owner, &context, picture](SavedFormat format, auto encode) {
        return [owner, &context, picture, format, encode] {
            savePicture(owner, context.notices, format, std::bind_front(encode, picture()));
        };
    };
    QMenu* menu = makeMenu(owner, [] { return Tr::tr("Picture of the &board"); });
    addMenuCommand(menu, "copy-png", [] { return Tr::tr("&Copy as PNG"); },
                   {Qt::CTRL | Qt::SHIFT | Qt::Key_P})
        .does([picture] { QGuiApplication::clipboard()->setImage(picture().image()); });
    addMenuCommand(menu, "save-png", [] {
        return Tr::tr("&Save as PNG…");
    }).does(saveAs(SavedFormat::Png, &BoardPicture::png));
#ifdef QT_SVG_LIB
    addMenuCommand(menu, "copy-svg", [] { return Tr::tr("C&opy as SVG"); }).does([picture] {
        copySvg(picture().svg());
    });
    addMenuCommand(menu, "save-svg", [] {
        return Tr::tr("Sa&ve as SVG…");
    }).does(saveAs(SavedFormat::Svg, &BoardPicture::svg));
#endif
    menu->addSeparator();
    addMenuCommand(menu, "plain-picture", [] {
        return Tr::tr("&Black and white");
    }).toggles(context.settings, plainPictureSetting);
    return menu;
}

} // namespace shashki
