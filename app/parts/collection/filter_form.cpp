#include "collection/filter_form.h"

#include "codec/forms.h"
#include "collection/result_names.h"
#include "editor/structure_dialog.h"
#include "rules/fen.h"
#include "widgets/commands.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/language.h"
#include "widgets/long_text.h"
#include "widgets/theme.h"
#include "wording/wording.h"

#include <QGridLayout>
#include <QMetaProperty>

namespace shashki {

namespace {

constexpr JsonSetting filtersSetting{"gameFilters"};

void listStructure(Fields& fields, PositionQuery& query) {
    const auto readPattern = [](const QString& fen) {
        const auto read = readFen(fen.toStdString());
        return read ? std::optional(read->position) : std::nullopt;
    };
    const auto readSquares = [](const QJsonValue& json) {
        return std::optional(SquareSet(json.toInteger()) & SquareSet::board());
    };
    fields.required("pattern", query.pattern, wordForm(fenString, readPattern));
    fields.required("empty", query.empty,
                    Form{[](SquareSet squares) { return static_cast<qint64>(squares.bits()); }, readSquares});
    fields.optional("material", query.material, [](Fields& each, PieceCounts& counts) {
        each.required("men", counts.men, Within{0, maxPiecesPerSide});
        each.required("kings", counts.kings, Within{0, maxPiecesPerSide});
    });
    fields.required("eitherColour", query.eitherColour);
}

} // namespace

FilterForm::FilterForm(Settings& settings)
    : settings_(settings), player_(makeField("player")), byStructure_(makeIconButton(nullptr)),
      more_(makeIconButton(nullptr)), colour_(makeChoice("colour", 3)),
      result_(makeChoice("result", 1 + offeredResults.size())),
      variant_(makeChoice("variant", 1 + allVariants.size())), event_(makeField("event")),
      opening_(makeField("opening")), from_(makeField("from")), to_(makeField("to")), specialRow_(new QFrame),
      specialText_(makeLabel()) {
    more_->setObjectName("more-filters");
    more_->setCheckable(true);
    more_->setIcon(lineIcon("filter"));
    byStructure_->setObjectName("by-structure");
    byStructure_->setCheckable(true);
    byStructure_->setIcon(lineIcon("structure"));
    connect(byStructure_, &QToolButton::clicked, this, &FilterForm::askForStructure);
    setFocusProxy(player_);
    QBoxLayout* top = makeRow(nullptr, {{player_, 1}, byStructure_, more_}, gridStep / 2);

    auto* others = new QWidget;
    auto* grid = new QGridLayout(others);
    grid->setContentsMargins({});
    grid->setSpacing(gridStep / 2);
    int cell = 0;
    for (QWidget* field :
         std::initializer_list<QWidget*>{colour_, result_, event_, opening_, from_, to_, variant_}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(field, cell / 2, cell % 2);
        ++cell;
    }
    others->hide();

    specialText_->setObjectName("structure-text");
    specialText_->setIndent(gridStep / 2);
    QAction* drop = addCommand(this, "close", QT_TR_NOOP("Drop this filter")).does([this] {
        onlyUnreadable_ = false;
        setStructure({});
    });
    setStyleRole(specialRow_, "prompt");
    makeRow(specialRow_, {{specialText_, 1}, makeIconButton(drop)}, 0, {gridStep / 2, 0, 0, 0});
    specialRow_->hide();

    makeColumn(this, {top, specialRow_, others}, gridStep / 2);
    connect(more_, &QToolButton::toggled, others, &QWidget::setVisible);
    connect(more_, &QToolButton::toggled, this, &FilterForm::changed);
    keepTranslated(this, [this] { setTexts(); });
}

void FilterForm::remember() {
    const QList<QWidget*> controls{player_, colour_, result_, variant_, event_, opening_, from_, to_, more_};
    const auto valueName = [](const QWidget* control) {
        return qobject_cast<const QComboBox*>(control) ? "currentIndex"
                                                       : control->metaObject()->userProperty().name();
    };
    const QJsonObject kept = settings_.get(filtersSetting).toObject();
    for (QWidget* control : controls)
        if (kept.contains(control->objectName()))
            control->setProperty(valueName(control), kept[control->objectName()].toVariant());
    if (PositionQuery query; Fields::read(kept["structure"], query, listStructure))
        setStructure(lastStructure_ = query);

    connect(this, &FilterForm::changed, this, [this, controls, valueName] {
        QJsonObject values{
            {"structure", structure_ ? Fields::write(*structure_, listStructure) : QJsonValue()}};
        for (const QWidget* control : controls)
            values[control->objectName()] = QJsonValue::fromVariant(control->property(valueName(control)));
        settings_.set(filtersSetting, values);
    });
}

GameFilter FilterForm::filter() const {
    GameFilter filter{.player = player_->text(), .position = structure_};
    filter.onlyUnreadable = onlyUnreadable_;
    if (!more_->isChecked())
        return filter;
    if (colour_->currentIndex() > 0)
        filter.colour = bothSides[colour_->currentIndex() - 1];
    if (result_->currentIndex() > 0)
        filter.result = offeredResults[result_->currentIndex() - 1];
    if (variant_->currentIndex() > 0)
        filter.variant = allVariants[variant_->currentIndex() - 1];
    filter.event = event_->text();
    filter.opening = opening_->text();
    filter.from = GameDate::parse(from_->text());
    filter.to = GameDate::parse(to_->text());
    return filter;
}

void FilterForm::askForStructure() {
    byStructure_->setChecked(structure_.has_value());
    auto* dialog = new StructureDialog(lastStructure_, board_, settings_, this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { setStructure(lastStructure_ = dialog->query()); });
    dialog->open();
}

void FilterForm::setStructure(const std::optional<PositionQuery>& query) {
    structure_ = query;
    byStructure_->setChecked(query.has_value());
    specialRow_->setVisible(query || onlyUnreadable_);
    setTexts();
    emit changed();
}

void FilterForm::showOnlyUnreadable(bool only) {
    onlyUnreadable_ = only;
    player_->clear();
    more_->setChecked(false);
    setStructure({});
}

QLineEdit* FilterForm::makeField(const char* name) const {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setClearButtonEnabled(true);
    connect(field, &QLineEdit::textChanged, this, &FilterForm::changed);
    return field;
}

QComboBox* FilterForm::makeChoice(const char* name, int choices) const {
    QComboBox* box = makeComboBox();
    box->setObjectName(name);
    box->addItems(QStringList(choices, QString()));
    connect(box, &QComboBox::currentIndexChanged, this, &FilterForm::changed);
    return box;
}

void FilterForm::setTexts() {
    const auto label = [](QLineEdit* field, const QString& text) {
        field->setPlaceholderText(text);
        field->setAccessibleName(text);
    };
    label(player_, tr("Player"));
    label(event_, tr("Event"));
    label(opening_, tr("Opening"));
    label(from_, tr("Date from"));
    label(to_, tr("Date to"));
    byStructure_->setText(tr("Search by structure or material…"));
    byStructure_->setToolTip(byStructure_->text());
    specialText_->setText(
        joinNonEmpty({onlyUnreadable_ ? tr("Only games with errors in their text") : QString(),
                      structure_ ? describe(*structure_) : QString()},
                     " · "));
    more_->setText(tr("More filters"));
    more_->setToolTip(more_->text());
    colour_->setAccessibleName(tr("The player's colour"));
    colour_->setItemText(0, tr("Either colour"));
    colour_->setItemText(1, tr("With White"));
    colour_->setItemText(2, tr("With Black"));
    result_->setAccessibleName(tr("Result"));
    result_->setItemText(0, tr("Any result"));
    for (int index = 0; index < std::ssize(offeredResults); ++index)
        result_->setItemText(index + 1, resultName(offeredResults[index]));
    variant_->setAccessibleName(tr("Variant"));
    variant_->setItemText(0, tr("Any variant"));
    for (const Variant variant : allVariants)
        variant_->setItemText(1 + static_cast<int>(variant), variantName(variant));
}

} // namespace shashki
