#pragma once

#include "endgames/table_builds.h"
#include "widgets/dialog.h"
#include "widgets/variant_choice.h"

class QLabel;
class QProgressBar;

namespace shashki {

/// Shows which endgame tables there are and what the others would cost, and builds or moves them.
/// That goes on after the dialog is closed.
class TablesDialog : public Dialog {
    Q_OBJECT

public:
    explicit TablesDialog(TableBuilds& builds, Variant variant = Variant::Russian, QWidget* parent = nullptr);

private:
    struct Row {
        int pieces;
        QLabel* state;
        QProgressBar* progress;
        QPushButton* button;
    };

    QWidget* addRow(int pieces, const QString& holds);
    TableRange rangeOf(int pieces) const { return {pieces, variant_->variant()}; }
    bool isRunning(int pieces) const;
    QString problemText() const;
    void showRow(const Row& row) const;

    void showState();
    void showProgress();

    TableBuilds& builds_;
    VariantChoice* variant_;
    std::vector<Row> rows_;
    QLabel* problem_;
    QLabel* folder_;
    QPushButton* move_;
};

} // namespace shashki
