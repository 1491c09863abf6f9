#include "app/gui/pages/work_page.h"

#include "widgets/controls/dimmer.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/segments.h"
#include "widgets/views/figure_view.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace partface {

WorkPage::WorkPage(Workspace& workspace, const QString& title)
    : m_workspace(workspace), m_explanation(hintLabel()), m_switch(new Segments), m_sections(new QStackedWidget),
      m_dimmer(new Dimmer(this))
{
    setWindowTitle(title);
    setAccessibleName(title);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(m_switch);
    header->addWidget(m_explanation, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 4);
    column->addLayout(header);
    column->addWidget(m_sections, 1);

    connect(&workspace.analysis, &Analysis::changed, this, &WorkPage::refreshIfShown);
    connect(&workspace.selection, &Selection::viewChanged, this, &WorkPage::refreshIfShown);
    connect(m_switch, &Segments::currentChanged, this, [this](int index) {
        m_sections->setCurrentIndex(index);
        setExplanation(m_explanations[index]);
        refreshIfShown();
    });
    connect(m_dimmer, &Dimmer::dimmed, this, [this](bool dim) {
        for (FigureView* view : findChildren<FigureView*>()) {
            view->setDimmed(dim);
        }
        emit dimmed(dim);
    });
}

std::vector<Figure> WorkPage::figuresOnShow() const
{
    std::vector<Figure> all;
    for (const FigureView* view : findChildren<FigureView*>()) {
        if (auto figure = view->figure(); figure && view->isVisible()) {
            all.push_back(*std::move(figure));
        }
    }
    return all;
}

void WorkPage::addSection(const QString& label, const QString& explanation, QWidget* content)
{
    m_explanations << explanation;
    m_switch->add(label);
    m_switch->setVisible(m_explanations.size() > 1);
    m_sections->addWidget(content);
    setExplanation(m_explanations.front());
}

void WorkPage::addSection(const QString& label, const QString& explanation, QLayout* content)
{
    auto* holder = new QWidget;
    content->setContentsMargins({});
    holder->setLayout(content);
    addSection(label, explanation, holder);
}

void WorkPage::showSection(int index)
{
    m_switch->setCurrent(index);
}

void WorkPage::setExplanation(const QString& explanation)
{
    m_explanation->setText(explanation);
}

void WorkPage::refreshIfShown()
{
    if (!isVisible()) {
        return;
    }
    if (const bool overlays = selection().overlaysVisible(); std::exchange(m_overlays, overlays) != overlays) {
        for (FigureView* view : findChildren<FigureView*>()) {
            view->setOverlaysVisible(overlays);
        }
    }
    refresh();
}

void WorkPage::setStale(bool stale)
{
    m_stale = stale;
    m_dimmer->setStale(stale);
}

void WorkPage::watch(LatestJob& job, const QString& title)
{
    m_workspace.activity.watch(job, [title] { return title; });
    connect(&job, &LatestJob::finished, this, &WorkPage::refreshIfShown);
    connect(&job, &LatestJob::cancelled, this, &WorkPage::refreshIfShown, Qt::QueuedConnection);
}

void WorkPage::showEvent(QShowEvent* /*event*/)
{
    refreshIfShown();
}

} // namespace partface
