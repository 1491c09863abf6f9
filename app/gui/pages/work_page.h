#pragma once

#include "app/document/workspace.h"
#include "widgets/figures/figure.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace partface {

class Dimmer;
class Segments;

/// The numbers behind a plot.
struct Table {
    QString title;
    QByteArray csv;
};

/// One tab of the window: a line that says what it is for, over one or more sections. Its window title is the tab's.
/// A hidden page does no work, and catches up when it is shown.
class WorkPage : public QWidget {
    Q_OBJECT

public:
    /// What Export offers, those on show first.
    virtual std::vector<Figure> figures() const { return figuresOnShow(); }
    /// The numbers behind what is on show, for a page that computes its own.
    virtual std::vector<Table> tables() const { return {}; }
    /// The subcommand and options that compute what is on show, less the images and settings; empty with none.
    virtual QStringList command() const { return {}; }
    /// Whether it is about one probe, so that the candidates belong under it.
    virtual bool isAboutProbe() const { return false; }
    /// Whether it still shows a result of older settings.
    bool isStale() const { return m_stale; }

signals:
    void dimmed(bool dim);

protected:
    WorkPage(Workspace& workspace, const QString& title);

    /// With more than one section, a switch appears.
    void addSection(const QString& label, const QString& explanation, QWidget* content);
    void addSection(const QString& label, const QString& explanation, QLayout* content);
    void showSection(int index);
    void setExplanation(const QString& explanation);

    std::vector<Figure> figuresOnShow() const;

    /// Shows the present results. Called often, so it must be quick when nothing has changed.
    virtual void refresh() = 0;
    void refreshIfShown();
    /// Dims the page's figures, after a moment.
    void setStale(bool stale);
    /// Puts a page's own job in the status bar, and refreshes the page when it ends.
    void watch(LatestJob& job, const QString& title);
    /// The same, and Resume applies to it.
    template <class Inputs, class Output>
    void watch(Step<Inputs, Output>& step, const QString& title)
    {
        watch(step.job(), title);
        connect(&analysis(), &Analysis::resuming, this, [&step] { step.allowRetry(); });
    }

    Workspace& workspace() const { return m_workspace; }
    Analysis& analysis() const { return m_workspace.analysis; }
    Selection& selection() const { return m_workspace.selection; }

    void showEvent(QShowEvent* event) override;

private:
    Workspace& m_workspace;
    QLabel* m_explanation;
    Segments* m_switch;
    QStackedWidget* m_sections;
    QStringList m_explanations;
    Dimmer* m_dimmer;
    bool m_stale = false;
    bool m_overlays = true;
};

} // namespace partface
