#include "lines/engine_panel.h"

#include "lines/evaluation_marks.h"
#include "lines/line_words.h"
#include "place/board_settings.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/theme.h"
#include "wording/line_text.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>

namespace shashki {

EnginePanel::EnginePanel(AppContext& context, Stage& stage, const FlagSetting& onSetting)
    : settings_(context.settings), notices_(context.notices), work_(context.work), onSetting_(onSetting),
      stage_(stage), analysis_(context.tables, context.analysis),
      settingsMenu_(makeEngineSettingsMenu(this, settings_)),
      candidateMenu_(new CandidateMenu(analysis_, settings_, this)), candidates_(makeLabel("strong")),
      headline_(makeOneLineLabel("heading", gridStep / 2)), detail_(makeOneLineLabel("muted", gridStep / 2)),
      outcomes_(new OutcomeBar), proofRow_(new ProofRow(context, analysis_)),
      lines_(new LinesView(settings_)), bar_(new EvaluationBar(stage.board())),
      preview_(new LinePreview(stage.board(), &stage)) {
    listCommands();
    layOut();
    stage.setSideBar(bar_);
    settings_.watch(animationSetting, bar_,
                    [this](AnimationSpeed speed) { bar_->setAnimated(speed != AnimationSpeed::Off); });
    stage.installEventFilter(this);
    connect(&analysis_, &LiveAnalysis::changed, this, &EnginePanel::refresh);
    connect(&analysis_, &LiveAnalysis::changed, this, &EnginePanel::checkMemory);
    connect(&proofRow_->proof(), &LiveProof::changed, this, &EnginePanel::refresh);
    connect(proofRow_, &ProofRow::answered, this,
            [this](Move move) { emit movesChosen(std::array{move}, {}); });
    connect(lines_, &LinesView::pointedAt, this, &EnginePanel::preview);
    connect(lines_, &LinesView::chosen, this, &EnginePanel::choose);
    connect(lines_, &LinesView::menuWanted, this, &EnginePanel::offerMenu);
    connect(&stage.board(), &BoardWidget::promptChanged, this, &EnginePanel::marksChanged);
    connect(candidateMenu_, &CandidateMenu::asked, this, &EnginePanel::start);
    connect(toggle_, &QAction::triggered, this, [this](bool on) {
        isStarted_ = on;
        runIfWanted();
    });
    followSettings();
    keepTranslated(this, [this] { refresh(); });
}

void EnginePanel::listCommands() {
    const auto hasLines = [this] { return isOn() && !analysis_.evaluation().search.lines.empty(); };
    const auto hasBest = [this, hasLines] { return hasLines() && !analysis_.isThreatWanted(); };
    toggle_ = commands_.add("engine", QT_TR_NOOP("&Engine"), {Qt::CTRL | Qt::Key_L})
                  .enabledIf([this] { return activity_ != Activity::Concealed; })
                  .toggles(settings_, onSetting_);
    commands_.add("play-best", QT_TR_NOOP("&Play the best move"), {Qt::Key_Space})
        .enabledIf(hasBest)
        .does([this] {
            if (const std::optional<Move> best = analysis_.evaluation().search.best())
                emit movesChosen(std::array{*best}, {});
        });
    keepBest_ =
        commands_
            .add("keep-line", QT_TR_NOOP("&Add the best line to the notation"), {Qt::SHIFT | Qt::Key_Space})
            .enabledIf(hasBest)
            .does([this] { keep(analysis_.evaluation(), 0); });
    keepBest_->setVisible(false);
    copyLines_ =
        commands_
            .add("copy-lines", QT_TR_NOOP("&Copy the engine's lines"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L})
            .enabledIf(hasLines)
            .does([this] {
                QStringList texts;
                for (int row = 0; row < std::ssize(analysis_.evaluation().search.lines); ++row)
                    texts << textOf(analysis_.evaluation(), row);
                QGuiApplication::clipboard()->setText(texts.join('\n'));
            });
    threat_ = commands_.add("threat", QT_TR_NOOP("Show the &threat"), {Qt::CTRL | Qt::SHIFT | Qt::Key_X})
                  .enabledIf([this] { return activity_ == Activity::Running; })
                  .checkedIf([this] { return analysis_.isThreatWanted(); })
                  .does([this] {
                      const bool wanted = !analysis_.isThreatWanted();
                      settings_.set(onSetting_, true);
                      analysis_.setThreatWanted(wanted);
                  });
    commands_.append(proofRow_->menuActions());
    commands_.addSeparator();
    commands_.append(candidateMenu_->actions());
    commands_.addSeparator();
    settingsMenu_->addAction(addCommand(this, "engine-goes-on", QT_TR_NOOP("Go on in &other places"))
                                 .checkedIf([this] { return isStarted_; })
                                 .does([this] {
                                     if (!std::exchange(isStarted_, false))
                                         start();
                                     runIfWanted();
                                 }));
    commands_.append(settingsMenu_->actions());
}

void EnginePanel::layOut() {
    setStyleRole(this, "card");
    headline_->setObjectName("score");
    settingsMenu_->setIcon(lineIcon("sliders"));
    QAction* everyMove = addCommand(this, "drop-candidates", QT_TR_NOOP("Analyse every move again"))
                             .withIcon("close")
                             .does([this] { analysis_.setCandidates({}); });
    candidatesRow_ = new QWidget;
    makeRow(candidatesRow_, {{candidates_, 1}, makeIconButton(everyMove)}, gridStep, {gridStep / 2, 0, 0, 0});

    outcomes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* top = makeRow(nullptr, {{headline_, 2}, {outcomes_, 5}}, 2);
    for (QAction* action : {threat_, candidateMenu_->menuAction(), settingsMenu_->menuAction(), toggle_})
        top->addWidget(makeIconButton(action));
    detail_->setContentsMargins(0, 0, 0, 2);
    makeColumn(this, {top, proofRow_, detail_, candidatesRow_, lines_}, 0,
               {gridStep, gridStep / 2, gridStep, gridStep / 2});
}

void EnginePanel::followSettings() {
    const auto allot = [this](int /*changed*/) {
        analysis_.setResources(settings_.get(threadsSetting), settings_.get(hashSetting));
        proofRow_->proof().setResources(settings_.get(threadsSetting), settings_.get(hashSetting));
    };
    settings_.watch(threadsSetting, this, allot);
    settings_.watch(hashSetting, this, allot);
    settings_.watch(lineCountSetting, this, [this](int count) { analysis_.setLineCount(count); });
    settings_.watch(engineArrowsSetting, this, [this](bool /*on*/) { emit marksChanged(); });
    settings_.watch(onSetting_, this, [this](bool /*on*/) {
        analysis_.setThreatWanted(false);
        runIfWanted();
    });
}

void EnginePanel::setLine(const Line& line, int moveNumber, DrawRules drawRules) {
    moveNumber_ = moveNumber;
    isInUse_ |= inSight_ && line != analysis_.line();
    analysis_.setLine(line, drawRules);
}

void EnginePanel::setActivity(Activity activity) {
    if (std::exchange(activity_, activity) != activity)
        runIfWanted();
}

BoardMarks EnginePanel::marks() const {
    BoardMarks marks;
    if (!isOn())
        return marks;
    const bool threat = analysis_.isThreatWanted();
    // The best of some moves must not pass for the best move.
    const QColor colour = analysis_.candidates().empty() ? markColour::blue : markColour::yellow;
    if (threat || settings_.get(engineArrowsSetting))
        marks.arrows = arrowsOf(analysis_.evaluation(), threat ? markColour::red : colour);
    if (const std::optional<Square> selected = stage_.board().scene().selected)
        marks.squares = verdictSquares(analysis_.evaluation(), *selected);
    return marks;
}

/// A stage is also told that it is hidden when its window is minimised.
bool EnginePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        inSight_ = event->type() == QEvent::Show;
        isMinimised_ = !inSight_ && event->spontaneous();
        runIfWanted();
    } else if (event->type() == QEvent::Resize) {
        refresh();
    }
    return false;
}

bool EnginePanel::isOn() const {
    return settings_.get(onSetting_) && activity_ != Activity::Concealed;
}

void EnginePanel::start() {
    isStarted_ = true;
    settings_.set(onSetting_, true);
}

void EnginePanel::runIfWanted() {
    const bool isWanted = inSight_ || isStarted_ || (isMinimised_ && isInUse_);
    const bool runs = isOn() && isWanted && activity_ == Activity::Running;
    analysis_.setRunning(runs);
    proofRow_->proof().setRunning(runs);
    refresh();
}

void EnginePanel::showSign() {
    const auto stop = [this] {
        isStarted_ = isInUse_ = false;
        runIfWanted();
    };
    const bool isUnseen = !inSight_ && (analysis_.isSearching() || proofRow_->proof().isProving());
    work_.set(QString("engine/") + onSetting_.key,
              {isUnseen ? tr("The engine is analysing") : QString(), [this] { emit sightWanted(); }, stop});
}

void EnginePanel::refresh() {
    const Evaluation& evaluation = analysis_.evaluation();
    const bool threat = analysis_.isThreatWanted();
    const Side toMove = analysis_.line().position().toMove();
    const bool isDrawn = !threat && proofRow_->isDrawn();
    const QString headline = isDrawn ? verdictText(Score::draw()) : headlineOf(analysis_);
    headline_->setText(isOn() ? headline : tr("The engine is off"));
    proofRow_->setVisible(isOn() && !analysis_.ruling().isOver());
    detail_->setText(activity_ == Activity::Running ? detailOf(analysis_) : tr("Waits for the review"));
    detail_->setVisible(isOn());
    const bool hasCandidates = !analysis_.candidates().empty();
    candidates_->setText(candidatesText(analysis_, settings_.get(notationSetting)));
    candidatesRow_->setVisible(isOn() && hasCandidates);
    // A result that is certain is in the headline, and needs its room.
    const bool isOpen = isOn() && !threat && !isDrawn && !hasCandidates && !evaluation.fromTables &&
                        !evaluation.shares.empty() && !analysis_.ruling().isOver() &&
                        !evaluation.search.score().isDecisive();
    outcomes_->setVisible(isOpen);
    if (isOpen)
        outcomes_->setShares(proofRow_->withinProof(evaluation.shares.front()), toMove);
    // Only where the engine and the prover have had time to settle it.
    if (isOpen && evaluation.search.elapsed >= std::chrono::seconds(3))
        emit tablesMissed();

    lines_->setVisible(isOn());
    lines_->showEvaluation(evaluation, firstMoveNumber());
    // The room depends on the position and not on the lines, or the panel would jump with each move.
    const int tableRows = std::clamp((stage_.height() - 280) / 56, 5, 10);
    const int rows = settings_.get(lineCountSetting);
    const int textLines = stage_.height() >= 85 * gridStep && rows <= 4 ? 2 : 1;
    if (analysis_.isInsideTables() || analysis_.showsAllMoves())
        lines_->setRoom(tableRows, 1, 1);
    else
        lines_->setRoom(rows, textLines + 1, textLines);

    bar_->setVisible(isOn());
    if (const std::optional<Score> score = analysis_.score())
        bar_->setScore(proofRow_->isDrawn() ? Score::draw() : *score, analysis_.line().position());
    refreshCommands(this);
    showSign();
    emit marksChanged();
}

void EnginePanel::checkMemory() {
    const int wanted = settings_.get(hashSetting);
    const int got = analysis_.evaluation().hashMegabytes;
    if (got == 0 || std::max(got, hashSetting.least) >= wanted)
        return;
    notices_.postProblem(
        tr("There is not enough memory for a hash of %1 MB, so it is set to %2 MB.").arg(wanted).arg(got));
    settings_.set(hashSetting, got);
}

void EnginePanel::preview(const Line& line) {
    preview_->showNear(*lines_, lines_->rect(), line);
}

int EnginePanel::firstMoveNumber() const {
    return moveNumber_ +
           (analysis_.isThreatWanted() && analysis_.line().position().toMove() == Side::Black ? 1 : 0);
}

/// As it can be pasted back.
QString EnginePanel::textOf(const Evaluation& evaluation, int row) const {
    const QStringList moves = numberedMoves(evaluation.position, evaluation.search.lines[row].moves,
                                            settings_.get(notationSetting), firstMoveNumber());
    return moves.join(' ').replace(QChar::Nbsp, ' ') + " {" + lineNote(evaluation, row) + '}';
}

void EnginePanel::choose(const Line& line, int row) {
    if (!analysis_.isThreatWanted())
        emit movesChosen(line.moves(), line.plies() > 1 ? lineNote(lines_->shown(), row) : QString());
}

void EnginePanel::keep(const Evaluation& evaluation, int row) {
    if (!analysis_.isThreatWanted() && evaluation.position == analysis_.line().position())
        emit lineKept(std::vector(evaluation.search.lines[row].moves), lineNote(evaluation, row));
}

void EnginePanel::offerMenu(int row, QPoint onScreen) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Evaluation& seen = lines_->shown();
    if (keepBest_->isVisible() && keepBest_->isEnabled())
        menu->addAction(tr("Add this line to the notation"), this, [this, seen, row] { keep(seen, row); });
    menu->addAction(tr("Copy this line"), this,
                    [text = textOf(seen, row)] { QGuiApplication::clipboard()->setText(text); });
    menu->addAction(copyLines_);
    if (seen.position == analysis_.line().position())
        candidateMenu_->offerFor(seen.search.lines[row].moves.front(), *menu);
    menu->popup(onScreen);
}

} // namespace shashki
