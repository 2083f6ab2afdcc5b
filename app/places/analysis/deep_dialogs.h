#pragma once

// Asking for a deep analysis, and seeing what has come of those that were asked for.

#include "deep/deep_queue.h"
#include "notation/game_document.h"
#include "place/choice_list.h"
#include "widgets/controls.h"
#include "widgets/dialog.h"

namespace shashki {

/// Queues the position, the game or the tree that a document holds.
class DeepRequestDialog : public Dialog {
    Q_OBJECT

public:
    /// `name` is the game's, as plain text.
    DeepRequestDialog(DeepQueue& queue, const GameDocument& document, QString name, Notation notation,
                      QWidget* parent);

private:
    DeepRequest request() const;

    GameRecord game_;
    Line lineSoFar_;
    QString name_;
    Notation notation_;
    SegmentedChoice* scope_;
    QComboBox* time_;
};

/// The queue, and the verdicts that the chosen request has changed.
class DeepQueueDialog : public Dialog {
    Q_OBJECT

public:
    DeepQueueDialog(DeepQueue& queue, QString chosenId, Notation notation, QWidget* parent);

signals:
    /// The user wants to see the end of `line`, which is in `game`.
    void positionWanted(const shashki::GameRecord& game, const shashki::Line& line);

private:
    void refresh();
    bool isUnderWay(const DeepRequest& request) const;
    QString stateOf(const DeepRequest& request) const;
    void showChanges(const DeepRequest* request);

    DeepQueue& queue_;
    QString chosenId_;
    /// The ended request whose verdicts are listed.
    QString listedId_;
    Notation notation_;
    ChoiceList* requests_;
    QLabel* summary_;
    ChoiceList* changes_;
    QPushButton* end_;
};

} // namespace shashki
