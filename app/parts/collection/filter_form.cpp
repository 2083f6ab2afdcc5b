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

QStringList namesAfter(const QString& first, const auto& values, auto nameOf) {
    QStringList names{first};
    std::ranges::transform(values, std::back_inserter(names), nameOf);
    return names;
}

} // namespace

FilterForm::FilterForm(Settings& settings)
    : settings_(settings), player_(makeField("player", [] { return tr("Player"); })),
      more_(makeIconButton(nullptr)),
      colour_(makeChoice(
          "colour", [] { return tr("The player's colour"); },
          [] {
              return QStringList{tr("Either colour"), tr("With White"), tr("With Black")};
          })),
      result_(makeChoice(
          "result", [] { return tr("Result"); },
          [] { return namesAfter(tr("Any result"), offeredResults, resultName); })),
      variant_(makeChoice(
          "variant", [] { return tr("Variant"); },
          [] { return namesAfter(tr("Any variant"), allVariants, variantName); })),
      event_(makeField("event", [] { return tr("Event"); })),
      opening_(makeField("opening", [] { return tr("Opening"); })),
      from_(makeField("from", [] { return tr("Date from"); })),
      to_(makeField("to", [] { return tr("Date to"); })), specialRow_(new QFrame), specialText_(makeLabel()) {
    more_->setObjectName("more-filters");
    more_->setCheckable(true);
    more_->setIcon(lineIcon("filter"));
    setFocusProxy(player_);
    QAction* byStructure =
        addCommand(this, "structure", QT_TR_NOOP("Search by structure or material…")).does([this] {
            askForStructure();
        });
    QBoxLayout* top = makeRow(nullptr, {{player_, 1}, makeIconButton(byStructure), more_}, gridStep / 2);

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

    makeColumn(this, {top, specialRow_, others}, gridStep / 2);
    connect(more_, &QToolButton::toggled, others, &QWidget::setVisible);
    connect(more_, &QToolButton::toggled, this, &FilterForm::changed);
    keepTranslated(this, [this] {
        more_->setText(tr("More filters"));
        more_->setToolTip(more_->text());
        showSpecial();
    });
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
    auto* dialog = new StructureDialog(lastStructure_, board_, settings_, this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { setStructure(lastStructure_ = dialog->query()); });
    dialog->open();
}

void FilterForm::setStructure(const std::optional<PositionQuery>& query) {
    structure_ = query;
    showSpecial();
    emit changed();
}

void FilterForm::showOnlyUnreadable(bool only) {
    onlyUnreadable_ = only;
    player_->clear();
    more_->setChecked(false);
    setStructure({});
}

QLineEdit* FilterForm::makeField(const char* name, const Words& prompt) const {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setClearButtonEnabled(true);
    connect(field, &QLineEdit::textChanged, this, &FilterForm::changed);
    keepTranslated(field, [field, prompt] {
        field->setPlaceholderText(prompt());
        field->setAccessibleName(prompt());
    });
    return field;
}

QComboBox* FilterForm::makeChoice(const char* name, const Words& title,
                                  const std::function<QStringList()>& choices) const {
    QComboBox* box = makeComboBox();
    box->setObjectName(name);
    box->addItems(choices());
    keepTranslated(box, [box, title, choices] {
        box->setAccessibleName(title());
        for (int row = 0; const QString& text : choices())
            box->setItemText(row++, text);
    });
    connect(box, &QComboBox::currentIndexChanged, this, &FilterForm::changed);
    return box;
}

void FilterForm::showSpecial() {
    specialText_->setText(
        joinNonEmpty({onlyUnreadable_ ? tr("Only games with errors in their text") : QString(),
                      structure_ ? describe(*structure_) : QString()},
                     " · "));
    specialRow_->setVisible(structure_ || onlyUnreadable_);
}

} // namespace shashki
