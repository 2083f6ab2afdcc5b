#include "share/printing.h"

#include "share/printout_dialog.h"
#include "widgets/controls.h"
#include "widgets/language.h"

#include <QCheckBox>
#include <QLineEdit>

namespace shashki {
namespace {

QCheckBox* addTick(PrintoutDialog& dialog, const char* name, const QString& text, bool ticked) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(ticked);
    dialog.addChoice({}, box);
    return box;
}

/// `items` are in the order of the values that they stand for.
QComboBox* addList(PrintoutDialog& dialog, const char* name, const QString& label, const QStringList& items) {
    QComboBox* list = makeComboBox();
    list->setObjectName(name);
    list->addItems(items);
    dialog.addChoice(label, list);
    return list;
}

} // namespace

void offerGamePrintout(QWidget* parent, const GameRecord& game, const GameLook& look) {
    auto* dialog = new PrintoutDialog(Tr::tr("Print the game"), parent);
    QCheckBox* comments = addTick(*dialog, "comments", Tr::tr("&Comments"), look.comments);
    QCheckBox* variations = addTick(*dialog, "variations", Tr::tr("&Variations"), look.variations);
    QCheckBox* flipped = addTick(*dialog, "flipped", Tr::tr("&Black at the bottom"), look.flipped);
    QComboBox* diagrams = addList(*dialog, "diagrams", Tr::tr("&Diagrams"),
                                  {Tr::tr("None"), Tr::tr("Key positions"), Tr::tr("Every five moves")});
    diagrams->setCurrentIndex(static_cast<int>(look.diagrams));

    const auto typeset = [=] {
        dialog->setPrintout(gamePages(game, {comments->isChecked(), variations->isChecked(),
                                             static_cast<DiagramChoice>(diagrams->currentIndex()),
                                             look.notation, flipped->isChecked()}));
    };
    for (QCheckBox* box : {comments, variations, flipped})
        QObject::connect(box, &QCheckBox::toggled, dialog, typeset);
    QObject::connect(diagrams, &QComboBox::currentIndexChanged, dialog, typeset);
    typeset();
    dialog->open();
}

void offerWorksheet(QWidget* parent, const QString& title, const std::vector<SheetExercise>& exercises,
                    Notation notation) {
    if (exercises.empty())
        return;
    auto* dialog = new PrintoutDialog(Tr::tr("Print a worksheet"), parent);
    auto* heading = new QLineEdit(title);
    heading->setObjectName("title");
    heading->setCursorPosition(0);
    dialog->addChoice(Tr::tr("&Title"), heading);
    QComboBox* grid = addList(*dialog, "grid", Tr::tr("&Exercises on a page"), {"6", "12"});
    QComboBox* parts =
        addList(*dialog, "parts", Tr::tr("&What to print"),
                {Tr::tr("Exercises and answers"), Tr::tr("Exercises only"), Tr::tr("Answers only")});

    const auto typeset = [=] {
        dialog->setPrintout(worksheetPages(heading->text(), exercises,
                                           {static_cast<SheetGrid>(grid->currentIndex()),
                                            static_cast<SheetParts>(parts->currentIndex()), notation}));
    };
    QObject::connect(heading, &QLineEdit::textChanged, dialog, typeset);
    for (QComboBox* list : {grid, parts})
        QObject::connect(list, &QComboBox::currentIndexChanged, dialog, typeset);
    typeset();
    dialog->open();
}

} // namespace shashki
