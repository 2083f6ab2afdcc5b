#include "shell/work_sign.h"

#include "widgets/icons.h"
#include "widgets/theme.h"

#include <QMenu>

namespace shashki {

WorkSign::WorkSign(const BackgroundWork& work) : work_(work) {
    setObjectName("work-sign");
    setStyleRole(this, "compact");
    setIcon(lineIcon("engine"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &WorkSign::fillMenu);
    connect(&work, &BackgroundWork::changed, this, &WorkSign::refresh);
    refresh();
}

void WorkSign::refresh() {
    QStringList texts;
    for (const BackgroundWork::Job& job : work_.jobs())
        texts << job.text;
    // The menu bar has room for one.
    setText(texts.value(0) + (texts.size() > 1 ? QString(" +%1").arg(texts.size() - 1) : QString()));
    setToolTip(texts.join('\n'));
    setHidden(texts.empty());
}

void WorkSign::fillMenu() {
    menu()->clear();
    for (const BackgroundWork::Job& job : work_.jobs()) {
        menu()->addSeparator();
        menu()->addAction(job.text)->setEnabled(false);
        menu()->addAction(tr("Show"), this, job.show);
        menu()->addAction(tr("Stop"), this, job.stop);
    }
}

} // namespace shashki
